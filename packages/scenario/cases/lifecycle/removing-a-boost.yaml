title: Whoever removes the boost that kept a creature alive scores for it, and an older static effect does not
rules: [V3.1]
format: { name: endless, variant: mutual-destruction, direction: left }
players:
  - { name: Ana, hand: [Disenchant] }
  - { name: Ben, battlefield: [Memnite, { card: Holy Strength, attachedTo: Memnite }] }
  - { name: Cem, battlefield: ["Night of Souls' Betrayal"] }
script:
  - cast: Disenchant
    targets: [Holy Strength]
  - resolve: all
  - expect:
      graveyard: { Ben: [Memnite, Holy Strength] }
      points: { Ana: 2, Ben: 0, Cem: 0 }
