title: A player who has gone home does not count towards the three who must remain
rules: [E7, E12]
format: { name: endless, variant: timed, direction: left }
players:
  - { name: Ana }
  - { name: Ben }
  - { name: Cem }
  - { name: Dia, points: 3 }
  - { name: Eli, table: 2, points: 2 }
  - { name: Fay, table: 2 }
  - { name: Gus, table: 2 }
script:
  - concede: Ben
  - advance: { player: Ana, step: upkeep }
  - leave: Dia
  - advance: { player: Ben, step: main1 }
  - expect: { table: { Ben: 1 }, status: { Ben: playing } }
  - agree: end
  - expect: { result: [Dia] }
