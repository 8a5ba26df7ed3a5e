version: 1
title: Lightning Bolt under Thalia, Baral and Trinisphere
note: >-
  Thalia adds {1}, Baral takes it off again, and Trinisphere, which always comes last, raises the total to three mana.
predict:
  question: What does the Bolt cost?
  right: "{2}{R}"
  wrong: ["{R}", "{1}{R}", "{3}{R}"]
de:
  title: Blitzschlag unter Thalia, Baral und Trinisphäre
  note: >-
    Thalia schlägt {1} auf, Baral zieht es wieder ab, und die Trinisphäre, die immer zuletzt kommt, hebt die Summe auf
    drei Mana.
  predict:
    question: Was kostet der Blitzschlag?
    right: "{2}{R}"
    wrong: ["{R}", "{1}{R}", "{3}{R}"]
topic: cost
rules: [601.2f]
players:
  - name: Ana
    hand: [Lightning Bolt]
    battlefield: [3 Mountain, "Baral, Chief of Compliance"]
  - name: Ben
    battlefield: ["Thalia, Guardian of Thraben", Trinisphere]
script:
  - cast: Lightning Bolt
    targets: ["Thalia, Guardian of Thraben"]
    cost: "{2}{R}"
  - resolve: all
  - expect:
      graveyard: { Ana: [Lightning Bolt], Ben: ["Thalia, Guardian of Thraben"] }
