title: A latecomer counts as unbeaten even before entering, and one who goes home as beaten
rules: [E11, E12, V2.2]
format: { name: endless, variant: true-highlander, direction: left }
players: [{ name: Ana, hand: [Shock] }, { name: Ben }, { name: Cem }]
script:
  - join: { name: Dia, after: Cem, library: [20 Memnite] }
  - { cast: Shock, targets: [Dia], rejected: true }
  - concede: Ben
  - leave: Cem
  - expect: { result: none, life: { Ana: 40 } }
  - leave: Dia
  - expect: { result: [Ana] }
