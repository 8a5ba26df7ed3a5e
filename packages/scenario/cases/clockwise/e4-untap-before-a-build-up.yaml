title: The extra untap step comes before a build-up, and a frozen permanent spends its freeze on it
rules: [E4, E8]
format: { name: endless, reward: extra-untap, direction: left }
players:
  - { name: Ana, hand: [Frost Titan], battlefield: [Island] }
  - { name: Ben }
  - { name: Cem, battlefield: [Craw Wurm, { card: Memnite, tapped: true }] }
script:
  - cast: Frost Titan
  - { resolve: all, answers: [{ targets: [Craw Wurm] }] }
  - join: { name: Dia, after: Ana }
  - judge: { eliminate: Ben, credit: Cem }
  - advance: { player: Dia, step: main1, buildUp: 1 }
  - expect: { card: { Memnite: { tapped: false }, Craw Wurm: { tapped: true } } }
  - advance: { player: Cem, step: upkeep }
  - expect: { card: { Craw Wurm: { tapped: false } } }
