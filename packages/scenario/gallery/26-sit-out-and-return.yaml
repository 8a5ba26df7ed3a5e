version: 1
title: Sit out once, then start afresh
note: >-
  Ben is eliminated and misses one turn, while Ana and Cem share a front. He returns with 40 life and five lands,
  builds up for three turns, and is Ana's neighbour again.
predict:
  question: Ben is eliminated. How many build-up turns does he get on his return?
  right: "3"
  wrong: ["1", "2"]
de:
  title: Einmal aussetzen, dann neu anfangen
  note: >-
    Ben scheidet aus und setzt einen Zug aus, während Ana und Cem eine Front teilen. Er kehrt mit 40 Lebenspunkten und
    fünf Ländern zurück, baut drei Züge lang auf und ist dann wieder Anas Nachbar.
  predict:
    question: Ben scheidet aus. Wie viele Aufbauzüge hat er bei seiner Rückkehr?
    right: "3"
    wrong: ["1", "2"]
topic: re-entry
rules: [E2, E5, E6, E9]
format: { name: endless, direction: left }
players:
  - name: Ana
    hand: [Lightning Bolt]
  - name: Ben
    life: 3
  - name: Cem
script:
  - cast: Lightning Bolt
    targets: [Ben]
  - resolve: all
  - advance: { player: Cem, step: main1 }
  - expect:
      status: { Ben: waiting }
      attacks: { Ana: Cem }
  - advance: { player: Ben, step: main1, buildUp: 1 }
  - expect:
      life: { Ben: 40 }
      battlefield: { Ben: [Plains, Island, Swamp, Mountain, Forest] }
  - advance: { player: Ben, step: upkeep }
  - expect:
      attacks: { Ana: Ben }
      turns: [Ana, Ben sits out, Cem, Ana, Ben build-up, Ben build-up, Ben build-up, Ben]
