version: 1
title: "Kopala: the cost depends on the target"
note: >-
  Aimed at a Merfolk, Shock costs {2} more. Aimed at Ben, it does not. That is why targets come before the total.
predict:
  question: One Shock is aimed at Coral Merfolk, and one at Ben. How much mana do they cost together?
  right: "4"
  wrong: ["2", "6"]
de:
  title: "Kopala: Die Kosten hängen vom Ziel ab"
  note: >-
    Zielt Schock auf ein Meervolk, kostet er {2} mehr. Zielt er auf Ben, nicht. Darum kommen die Ziele vor den
    Gesamtkosten.
  predict:
    question: Ein Schock zielt auf das Meervolk, einer auf Ben. Wie viel Mana kosten beide zusammen?
    right: "4"
    wrong: ["2", "6"]
topic: cost
rules: [601.2c, 601.2f]
players:
  - name: Ana
    hand: [2 Shock]
    battlefield: [4 Mountain]
  - name: Ben
    battlefield: ["Kopala, Warden of Waves", Coral Merfolk]
script:
  - cast: Shock
    targets: [Coral Merfolk]
    cost: "{2}{R}"
  - cast: Shock
    targets: [Ben]
    cost: "{R}"
  - resolve: all
  - expect:
      life: { Ben: 18 }
      graveyard: { Ben: [Coral Merfolk] }
