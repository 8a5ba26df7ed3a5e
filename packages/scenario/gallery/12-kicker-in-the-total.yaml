version: 1
title: Kicker and increases, then reductions, then the floor
note: >-
  Burst Lightning costs {R}, plus {4} for the kicker and {1} for Thalia, less {1} for Baral. At five mana, Trinisphere
  has nothing to add.
predict:
  question: What does Burst Lightning cost with its kicker?
  right: "{4}{R}"
  wrong: ["{5}{R}", "{6}{R}"]
de:
  title: Bonus und Erhöhungen, dann Senkungen, dann die Untergrenze
  note: >-
    Der Geborstene Blitz kostet {R}, dazu {4} für den Bonus und {1} für Thalia, abzüglich {1} für Baral. Bei fünf Mana
    hat die Trinisphäre nichts mehr hinzuzufügen.
  predict:
    question: Was kostet Anas Zauberspruch mit Bonuskosten?
    right: "{4}{R}"
    wrong: ["{5}{R}", "{6}{R}"]
topic: cost
rules: [601.2f, 702.33a]
players:
  - name: Ana
    hand: [Burst Lightning]
    battlefield: [5 Mountain, "Baral, Chief of Compliance"]
  - name: Ben
    battlefield: ["Thalia, Guardian of Thraben", Trinisphere]
script:
  - cast: Burst Lightning
    with: [kicker]
    targets: [Ben]
    cost: "{4}{R}"
  - resolve: all
  - expect:
      life: { Ben: 16 }
