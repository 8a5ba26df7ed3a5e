version: 1
title: A builder is alone
note: >-
  While Ben builds up, Ana's Soul Warden does not see his Memnite enter. From his first full turn on, it does.
predict:
  question: Ben casts a Memnite in a build-up turn, and another in his first full turn. How much life does Ana gain?
  right: "1"
  wrong: ["0", "2"]
de:
  title: Wer aufbaut, ist allein
  note: >-
    Solange Ben aufbaut, sieht Anas Seelenwächter seinen Memniten nicht erscheinen. Von seinem ersten vollen Zug an
    schon.
  predict:
    question: >-
      Ben wirkt eine Kreatur in einem Aufbauzug und eine in seinem ersten vollen Zug. Wie viele Leben erhält Ana?
    right: "1"
    wrong: ["0", "2"]
topic: build-up
rules: [E8, E9]
format: { name: endless, direction: left }
players:
  - name: Ana
    hand: [Lightning Bolt]
    battlefield: [Soul Warden]
  - name: Ben
    life: 3
    library: [20 Memnite]
  - name: Cem
script:
  - cast: Lightning Bolt
    targets: [Ben]
  - resolve: all
  - advance: { player: Ben, step: main1, buildUp: 1 }
  - cast: Memnite
  - resolve: all
  - expect:
      status: { Ben: building }
      life: { Ana: 40 }
  - advance: { player: Ben, step: main1 }
  - cast: Memnite
  - resolve: all
  - expect:
      life: { Ana: 41 }
