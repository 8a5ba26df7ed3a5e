version: 1
title: A latecomer joins
note: >-
  Dia takes the seat after Ana. She does not sit out: when the turn reaches her she builds up, and then plays.
predict:
  question: Dia sits down after Ana. What does she do when the turn reaches her?
  right: She builds up
  wrong: [She sits out, She plays a normal turn]
de:
  title: Jemand kommt später dazu
  note: >-
    Dia nimmt den Platz nach Ana ein. Sie setzt nicht aus: Sobald der Zug sie erreicht, baut sie auf und spielt dann
    mit.
  predict:
    question: Dia setzt sich hinter Ana. Was tut sie, wenn sie an die Reihe kommt?
    right: Sie baut auf
    wrong: [Sie setzt aus, Sie spielt einen normalen Zug]
topic: re-entry
rules: [E11]
format: { name: endless, direction: left }
players:
  - name: Ana
  - name: Ben
  - name: Cem
script:
  - join: { name: Dia, after: Ana, library: [30 Forest] }
  - expect:
      status: { Dia: waiting }
  - advance: { player: Dia, step: upkeep }
  - expect:
      status: { Dia: playing }
      turns: [Ana, Dia build-up, Dia build-up, Dia build-up, Dia]
