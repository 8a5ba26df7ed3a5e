title: An endless game from decks starts with seven cards and five lands, and the starting player draws
rules: [E1, "103.8c"]
format: { name: endless, direction: left }
players:
  - { name: Ana, deck: [30 Memnite], startingLands: [5 Forest] }
  - { name: Ben, deck: [30 Shock] }
  - { name: Cem, deck: [30 Shock] }
script:
  - { advance: { player: Ana, step: main1 }, answers: [{ mulligan: true, by: Ben }] }
  - expect:
      life: { Ana: 40 }
      battlefield: { Ana: [5 Forest], Ben: [Plains, Island, Swamp, Mountain, Forest] }
      count: { Ana: { hand: 8, library: 22 }, Ben: { hand: 7, library: 23 } }
