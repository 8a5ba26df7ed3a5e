title: With two players the first mulligan costs a card
rules: ["103.5"]
players:
  - { name: Ana, deck: [20 Memnite] }
  - { name: Ben, deck: [20 Forest] }
script:
  - advance: { player: Ana, step: main1 }
    answers: [{ mulligan: true, by: Ben }, { cards: [Forest] }]
  - expect:
      count: { Ana: { hand: 7 }, Ben: { hand: 6, library: 14 } }
