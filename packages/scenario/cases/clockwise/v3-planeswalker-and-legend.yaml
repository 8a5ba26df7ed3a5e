title: A planeswalker scores for its attacker, and the legend rule for nobody
rules: [V3.1]
format: { name: endless, variant: mutual-destruction, direction: left }
players:
  - {
      name: Ana,
      hand: ["Thalia, Guardian of Thraben"],
      battlefield: [Hill Giant, { card: "Thalia, Guardian of Thraben", id: old }],
    }
  - { name: Ben, battlefield: [Jace Beleren] }
  - { name: Cem }
script:
  - cast: "Thalia, Guardian of Thraben"
  - { resolve: all, answers: [{ cards: [old] }] }
  - attack: { Hill Giant: Jace Beleren }
  - advance: { step: main2 }
  - expect: { points: { Ana: 1, Ben: 0, Cem: 0 }, graveyard: { Ana: ["Thalia, Guardian of Thraben"] } }
