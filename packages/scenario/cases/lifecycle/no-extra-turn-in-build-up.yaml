title: An extra turn gained in a build-up turn is not taken
rules: [E8]
format: { name: endless, variant: timed, direction: left }
players:
  - { name: Ana }
  - { name: Ben, startingLands: [5 Island], library: [20 Time Warp] }
  - { name: Cem }
script:
  - concede: Ben
  - advance: { player: Ben, step: main1, buildUp: 3 }
  - cast: Time Warp
    targets: [Ben]
  - resolve: all
  - advance: { player: Cem, step: main1 }
  - expect:
      turns: [Ana, Ben sits out, Cem, Ana, Ben build-up, Ben build-up, Ben build-up, Ben, Cem]
