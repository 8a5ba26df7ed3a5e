title: The starting lands return from wherever they were, and are left out of the count again
rules: [E6, V3.3]
format: { name: endless, variant: mutual-destruction, direction: left }
players:
  - { name: Ana, hand: [Boomerang], battlefield: [Island] }
  - { name: Ben, library: [20 Memnite], startingLands: [4 Swamp, { card: Forest, id: woods }], counters: { energy: 2 } }
  - { name: Cem }
script:
  - cast: Boomerang
    targets: [woods]
  - resolve: all
  - concede: Ben
  - advance: { player: Ben, step: main1, buildUp: 1 }
  - cast: Memnite
  - resolve: all
  - expect:
      card: { woods: { zone: battlefield } }
      counters: { Ben: {} }
  - advance: { player: Ben, step: main1 }
  - judge: { eliminate: Ben, credit: Cem }
  - expect: { points: { Ana: 1, Cem: 1 } }
