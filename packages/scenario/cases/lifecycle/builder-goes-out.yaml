title: A builder who is eliminated starts again by sitting out
rules: [E8, E5]
format: { name: endless, variant: timed, direction: left }
players:
  - { name: Ana }
  - { name: Ben, library: [8 Memnite] }
  - { name: Cem }
script:
  - concede: Ben
  - advance: { player: Ben, step: main1, buildUp: 1 }
  - advance: { player: Cem, step: main1 }
  - advance: { player: Cem, step: upkeep }
  - expect:
      points: { Ana: 0, Cem: 0 }
      turns: [Ana, Ben sits out, Cem, Ana, Ben build-up, Ben build-up, Cem, Ana, Ben sits out, Cem]
