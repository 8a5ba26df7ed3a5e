title: A builder who concedes takes their spell along, and the table goes on
rules: [E8, 800.4a]
format: { name: endless, variant: timed, direction: left }
players:
  - { name: Ana }
  - { name: Ben, library: [20 Memnite] }
  - { name: Cem }
script:
  - concede: Ben
  - advance: { player: Ben, step: main1, buildUp: 2 }
  - cast: Memnite
  - concede: Ben
  - expect:
      stack: []
      turn: { player: Cem, step: upkeep }
