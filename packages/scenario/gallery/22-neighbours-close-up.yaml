version: 1
title: The ring closes, and the last player wins
note: >-
  With Ben out, Cem is Ana's neighbour, and she attacks him in the same turn. Nobody else is left, so she wins.
predict:
  question: Ana eliminates Ben in her main phase. Whom may she attack this turn?
  right: Cem
  wrong: [Nobody]
de:
  title: Der Kreis schließt sich, und wer übrig bleibt, gewinnt
  note: >-
    Ben scheidet aus, also ist Cem Anas Nachbar, und sie greift ihn noch im selben Zug an. Danach ist niemand sonst
    übrig, und sie gewinnt.
  predict:
    question: Ana wirft Ben in ihrer Hauptphase hinaus. Wen darf sie in diesem Zug angreifen?
    right: Cem
    wrong: [Niemanden]
topic: elimination
rules: [U5, U7]
format: { name: clockwise, direction: left }
players:
  - name: Ana
    hand: [Lightning Bolt]
    battlefield: [Mountain, Craw Wurm]
  - name: Ben
    life: 3
  - name: Cem
    life: 6
script:
  - cast: Lightning Bolt
    targets: [Ben]
  - resolve: all
  - expect:
      status: { Ben: out }
      attacks: { Ana: Cem }
  - attack: { Craw Wurm: Cem }
  - advance: { step: main2 }
  - expect: { result: [Ana] }
