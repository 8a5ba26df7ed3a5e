title: No reversal is offered while only two are in, and it is again once the third is back
rules: [U6, E2]
format: { name: endless, direction: left }
players: [{ name: Ana, hand: [2 Memnite] }, { name: Ben }, { name: Cem }]
script:
  - concede: Ben
  - cast: Memnite
  - { resolve: all, unasked: [reverse] }
  - advance: { player: Ben, step: main1 }
  - advance: { player: Ana, step: main1 }
  - cast: Memnite
  - { resolve: all, answers: [{ reverse: true }] }
  - expect: { attacks: { Ana: Cem, Cem: Ben } }
