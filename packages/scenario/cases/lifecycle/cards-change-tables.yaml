title: A player's cards go with them to the other table
rules: [E7, E6]
format: { name: endless, variant: timed, direction: left }
players:
  - { name: Ana }
  - { name: Ben, startingLands: [4 Swamp, { card: Forest, id: woods }], hand: [2 Memnite], library: [18 Memnite] }
  - { name: Cem }
  - { name: Dia }
  - { name: Eli, table: 2, battlefield: [Soul Warden] }
  - { name: Fay, table: 2 }
script:
  - concede: Ben
  - advance: { player: Cem, step: main1 }
  - advance: { player: Cem, step: upkeep }
  - advance: { player: Ben, step: main1, table: 2 }
  - cast: Memnite
  - expect:
      battlefield: { Ben: [4 Swamp, Forest] }
      count: { Ben: { library: 9 } }
      card: { woods: { zone: battlefield } }
