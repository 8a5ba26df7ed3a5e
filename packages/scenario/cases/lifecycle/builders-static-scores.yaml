title: A builder's static effect scores as their first full turn begins
rules: [V3.1, E9]
format: { name: endless, variant: mutual-destruction, direction: left }
players:
  - { name: Ana, battlefield: [Memnite] }
  - { name: Ben, startingLands: [5 Swamp], library: ["20 Night of Souls' Betrayal"] }
  - { name: Cem, battlefield: [Soul Warden] }
script:
  - concede: Ben
  - advance: { player: Ben, step: main1, buildUp: 1 }
  - cast: "Night of Souls' Betrayal"
  - resolve: all
  - expect: { points: { Ben: 0 } }
  - advance: { player: Ben, step: upkeep }
  - expect: { points: { Ana: 0, Ben: 2, Cem: 0 } }
