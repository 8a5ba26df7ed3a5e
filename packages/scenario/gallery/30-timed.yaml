version: 1
title: "Timed: most points at closing time"
note: >-
  An elimination is worth a point. At 22:30 the game ends at once, and Ana wins although she has little life left.
predict:
  question: At closing time Ana has 2 life and a point, Cem 40 life and none. Who wins?
  right: Ana
  wrong: [Cem, Nobody]
de:
  title: "Auf Zeit: die meisten Punkte zur Schlusszeit"
  note: >-
    Jedes Ausscheiden bringt einen Punkt. Um 22:30 endet die Partie sofort, und Ana gewinnt, obwohl sie kaum noch
    Lebenspunkte hat.
  predict:
    question: Zur Schlusszeit hat Ana 2 Leben und einen Siegpunkt, Cem 40 Leben und keinen. Wer gewinnt?
    right: Ana
    wrong: [Cem, Niemand]
topic: timed
rules: [V1.1, V1.2]
format: { name: endless, variant: timed, direction: left, endsAt: "22:30" }
players:
  - name: Ana
    life: 2
    hand: [Lightning Bolt]
  - name: Ben
    life: 3
  - name: Cem
script:
  - cast: Lightning Bolt
    targets: [Ben]
  - resolve: all
  - expect:
      points: { Ana: 1 }
      result: none
  - clock: "22:30"
  - expect: { result: [Ana] }
