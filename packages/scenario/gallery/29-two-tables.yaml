version: 1
title: Back in at the other table
note: >-
  Three others remain at Ben's table, so after sitting out he moves to the second one, and takes his points along.
predict:
  question: Ben has 2 points when he is eliminated. How many has he at the other table?
  right: "2"
  wrong: ["0", "1"]
de:
  title: Wiedereinstieg am anderen Tisch
  note: >-
    An Bens Tisch bleiben drei andere. Nach dem Aussetzen wechselt er darum an den zweiten Tisch und nimmt seine
    Punkte mit.
  predict:
    question: Ben hat 2 Siegpunkte, als er ausscheidet. Wie viele hat er am anderen Tisch?
    right: "2"
    wrong: ["0", "1"]
topic: tables
rules: [E7]
format: { name: endless, variant: timed, direction: left }
players:
  - { name: Ana, hand: [Lightning Bolt] }
  - { name: Ben, life: 3, points: 2 }
  - { name: Cem }
  - { name: Dia }
  - { name: Eli, table: 2 }
  - { name: Fay, table: 2 }
  - { name: Gus, table: 2 }
script:
  - cast: Lightning Bolt
    targets: [Ben]
  - resolve: all
  - advance: { player: Cem, step: main1 }
  - advance: { player: Cem, step: upkeep }
  - expect:
      table: { Ben: 2 }
      status: { Ben: waiting }
  - advance: { player: Ben, step: main1, table: 2 }
  - expect:
      points: { Ben: 2 }
      attacks: { Eli: Ben, Ben: Fay }
