version: 1
title: Bestow on an opponent's turn
note: >-
  Prophet of Kruphix lets Ana cast creature spells on Ben's turn. Bestowed, Herald of Torment is an Aura spell, so the
  check fails and everything is undone. As a creature it may be cast.
predict:
  question: It is Ben’s turn. How may Ana cast the Herald?
  right: Only as a creature
  wrong: [As a creature or bestowed, Not at all]
de:
  title: Göttergabe im Zug des Gegners
  note: >-
    Dank der Prophetin des Kruphix darf Ana in Bens Zug Kreaturenzauber wirken. Mit Göttergabe ist der Herold der
    Qualen ein Aura-Zauberspruch: Die Prüfung schlägt fehl, und alles wird rückgängig gemacht. Als Kreatur darf sie
    ihn wirken.
  predict:
    question: Ben ist am Zug. Wie darf Ana den Herold wirken?
    right: Nur als Kreatur
    wrong: [Als Kreatur oder mit Göttergabe, Gar nicht]
topic: legality
rules: [601.2e, 702.103b, "733.1"]
turn: { player: Ben, step: main1 }
players:
  - name: Ana
    hand: [Herald of Torment]
    battlefield: [5 Swamp, Prophet of Kruphix]
  - name: Ben
script:
  - pass: Ben
  - cast: Herald of Torment
    alt: bestow
    targets: [Prophet of Kruphix]
    rejected: legality
  - expect:
      stack: []
      hand: { Ana: [Herald of Torment] }
  - cast: Herald of Torment
    cost: "{1}{B}{B}"
  - resolve: all
  - expect:
      card:
        Herald of Torment: { zone: battlefield, is: [Creature], isNot: [Aura] }
