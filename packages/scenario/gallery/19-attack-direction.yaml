version: 1
title: Creatures attack one way round the table
note: >-
  The direction is left, so Ana's Giant may attack Ben and nobody else. Her spells reach anyone.
predict:
  question: The direction is left. At whom may Ana aim her Shock?
  right: At anyone
  wrong: [Only at Ben, Only at Ben or Dia]
de:
  title: Kreaturen greifen in einer Richtung an
  note: >-
    Die Richtung ist links, also darf Anas Riese Ben angreifen und sonst niemanden. Ihre Zaubersprüche erreichen
    jeden.
  predict:
    question: Die Richtung ist links. Auf wen darf Anas Schock zielen?
    right: Auf jeden
    wrong: [Nur auf Ben, Nur auf Ben oder Dia]
topic: direction
rules: [U1, U2]
format: { name: clockwise, direction: left }
players:
  - name: Ana
    hand: [Shock]
    battlefield: [Mountain, Hill Giant]
  - name: Ben
  - name: Cem
  - name: Dia
script:
  - cast: Shock
    targets: [Cem]
  - resolve: all
  - attack: { Hill Giant: Dia }
    rejected: true
  - attack: { Hill Giant: Ben }
  - advance: { step: main2 }
  - expect:
      life: { Ben: 17, Cem: 18, Dia: 20 }
