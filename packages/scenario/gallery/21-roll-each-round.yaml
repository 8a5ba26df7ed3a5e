version: 1
title: A new roll every round
note: >-
  This table has agreed to roll instead of reversing. The direction is rolled whenever the turn reaches Ana's seat.
predict:
  question: Cem’s turn ends, and the roll says right. Whom does Ana attack?
  right: Cem
  wrong: [Ben]
de:
  title: Jede Runde ein neuer Wurf
  note: >-
    Dieser Tisch hat vereinbart, zu würfeln statt umzukehren. Die Richtung wird jedes Mal ausgewürfelt, wenn der Zug
    Anas Platz erreicht.
  predict:
    question: Cems Zug endet, und der Wurf ergibt rechts. Wen greift Ana an?
    right: Cem
    wrong: [Ben]
topic: reversal
rules: [U4]
format: { name: clockwise, direction: left, reversal: each-round }
turn: { player: Cem, step: end }
players:
  - name: Ana
  - name: Ben
  - name: Cem
script:
  - expect:
      attacks: { Ana: Ben }
  - advance: { player: Ana, step: upkeep }
    answers: [{ roll: right }]
  - expect:
      direction: right
      attacks: { Ana: Cem }
