version: 1
title: Any order, but each component whole
note: >-
  Vicious Offering with its kicker costs {1}{B} and a creature. Ana may not pay {1}, then the creature, then {B}.
  Either whole component may come first.
predict:
  question: In which order may Ana not pay?
  right: "{1}, the creature, {B}"
  wrong: ["The creature, then {1}{B}", "{1}{B}, then the creature"]
de:
  title: Beliebige Reihenfolge, aber jeder Teil am Stück
  note: >-
    Die Ruchlose Opfergabe kostet mit Bonus {1}{B} und eine Kreatur. Ana darf nicht {1}, dann die Kreatur und dann {B}
    zahlen. Welcher ganze Teil zuerst kommt, steht ihr frei.
  predict:
    question: In welcher Reihenfolge darf Ana nicht bezahlen?
    right: "{1}, die Kreatur, {B}"
    wrong: ["Die Kreatur, dann {1}{B}", "{1}{B}, dann die Kreatur"]
topic: pay
rules: [601.2h]
players:
  - name: Ana
    hand: [2 Vicious Offering]
    battlefield: [4 Swamp, Grizzly Bears, Memnite]
  - name: Ben
    battlefield: [Craw Wurm, Fire Elemental]
script:
  - cast: Vicious Offering
    with: [kicker]
    targets: [Craw Wurm]
    pay: [{ mana: "{1}" }, { sacrifice: [Grizzly Bears] }, { mana: "{B}" }]
    rejected: pay
  - cast: Vicious Offering
    with: [kicker]
    targets: [Craw Wurm]
    pay: [{ sacrifice: [Grizzly Bears] }, mana]
  - cast: Vicious Offering
    with: [kicker]
    targets: [Fire Elemental]
    pay: [mana, { sacrifice: [Memnite] }]
  - resolve: all
  - expect:
      graveyard: { Ana: [Grizzly Bears, Memnite, 2 Vicious Offering], Ben: [Craw Wurm, Fire Elemental] }
