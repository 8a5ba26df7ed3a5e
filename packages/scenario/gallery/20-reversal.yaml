version: 1
title: A new creature may reverse the direction
note: >-
  Ana's Bears enter on her own turn, and she reverses the direction. Her Giant now attacks Cem, yet the next turn is
  still Ben's.
predict:
  question: Ana reverses the direction. Whose turn comes after hers?
  right: Ben
  wrong: [Cem]
de:
  title: Eine neue Kreatur darf die Richtung umkehren
  note: >-
    Anas Bären erscheinen in ihrem eigenen Zug, und sie kehrt die Richtung um. Ihr Riese greift nun Cem an, doch der
    nächste Zug gehört weiterhin Ben.
  predict:
    question: Ana kehrt die Richtung um. Wer ist nach ihr am Zug?
    right: Ben
    wrong: [Cem]
topic: reversal
rules: [U3]
format: { name: clockwise, direction: left }
players:
  - name: Ana
    hand: [Grizzly Bears]
    battlefield: [2 Forest, Hill Giant]
  - name: Ben
  - name: Cem
script:
  - cast: Grizzly Bears
  - resolve: all
    answers: [{ reverse: true }]
  - attack: { Hill Giant: Cem }
  - advance: { player: Ben, step: main1 }
  - expect:
      direction: right
      life: { Cem: 17 }
      turns: [Ana, Ben]
