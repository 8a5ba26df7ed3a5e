title: Static effects that take the same toughness as a first full turn begins go by turn order
rules: [V3.1, E9]
format: { name: endless, variant: mutual-destruction, direction: left }
players:
  - { name: Ana, battlefield: ["Night of Souls' Betrayal"] }
  - { name: Ben, library: [20 Grizzly Bears] }
  - { name: Cem, battlefield: ["Night of Souls' Betrayal"] }
script:
  - concede: Ben
  - advance: { player: Ben, step: main1, buildUp: 1 }
  - cast: Grizzly Bears
  - resolve: all
  - advance: { player: Ben, step: upkeep }
  - expect:
      graveyard: { Ben: [Grizzly Bears, 2 Grizzly Bears] }
      points: { Ana: 0, Cem: 1 }
