title: Each mulligan after the free one puts one more card on the bottom
rules: [E6, "103.5"]
format: { name: endless, variant: timed, direction: left }
players:
  - { name: Ana }
  - { name: Ben, library: [20 Memnite] }
  - { name: Cem }
script:
  - concede: Ben
  - advance: { player: Ben, step: upkeep, buildUp: 1 }
    answers:
      - { mulligan: true }
      - { mulligan: true }
      - { cards: [Memnite] }
      - { mulligan: true }
      - { cards: [Memnite, Memnite] }
  - expect:
      count: { Ben: { hand: 5, library: 15 } }
