version: 1
title: A copy keeps the number of targets
note: >-
  Ben copies Pyrotechnics. He may aim the copy elsewhere, but it still has two targets, which take 3 and 1 damage.
predict:
  question: Ana divides 4 damage as 3 and 1. How may Ben’s copy divide it?
  right: Only as 3 and 1
  wrong: [As he likes, "As he likes, between two targets"]
de:
  title: Eine Kopie behält die Zahl der Ziele
  note: >-
    Ben kopiert Pyrotechnik. Er darf mit der Kopie anderswohin zielen, aber sie hat weiterhin zwei Ziele, die 3 und 1
    Schaden erleiden.
  predict:
    question: Ana teilt 4 Schaden in 3 und 1 auf. Wie darf Bens Kopie ihn aufteilen?
    right: Nur in 3 und 1
    wrong: [Beliebig, Beliebig auf zwei Ziele]
topic: targets
rules: [601.2c, 707.10c, 115.7f]
players:
  - name: Ana
    hand: [Pyrotechnics]
    battlefield: [5 Mountain, Trained Armodon]
  - name: Ben
    hand: [Twincast]
    battlefield: [2 Island, Hill Giant, Birds of Paradise]
script:
  - cast: Pyrotechnics
    targets: [Hill Giant, Birds of Paradise]
    divide: [3, 1]
  - cast: Twincast
    targets: [Pyrotechnics]
  - resolve: top
    answers: [{ targets: [Trained Armodon, Ana] }]
  - expect: { stack: [copy of Pyrotechnics, Pyrotechnics] }
  - resolve: all
  - expect:
      life: { Ana: 19 }
      graveyard: { Ana: [Trained Armodon, Pyrotechnics], Ben: [Twincast, Hill Giant, Birds of Paradise] }
