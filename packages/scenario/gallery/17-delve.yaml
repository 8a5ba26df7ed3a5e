version: 1
title: Delve is a payment
note: >-
  Treasure Cruise costs {7}{U}, so Trinisphere is content. Ana then pays with seven cards from her graveyard and a
  single Island.
predict:
  question: Under Trinisphere, how many lands does Ana need with seven cards to delve?
  right: "1"
  wrong: ["3", "8"]
de:
  title: Wühlen ist eine Zahlung
  note: >-
    Die Lohnende Ausfahrt kostet {7}{U}, also ist die Trinisphäre zufrieden. Ana zahlt dann mit sieben Karten aus
    ihrem Friedhof und einer einzigen Insel.
  predict:
    question: Wie viele Länder braucht Ana unter der Trinisphäre, wenn sie sieben Karten zum Wühlen hat?
    right: "1"
    wrong: ["3", "8"]
topic: pay
rules: [601.2h, 702.66a, 702.66b]
players:
  - name: Ana
    hand: [Treasure Cruise]
    battlefield: [Island]
    graveyard: [4 Shock, 3 Unsummon]
    library: [5 Mountain]
  - name: Ben
    battlefield: [Trinisphere]
script:
  - cast: Treasure Cruise
    cost: "{7}{U}"
    mana: [Island]
    pay: [{ delve: [Shock, Shock, Shock, Shock, Unsummon, Unsummon, Unsummon] }, mana]
  - resolve: all
  - expect:
      hand: { Ana: [3 Mountain] }
      exile: { Ana: [4 Shock, 3 Unsummon] }
