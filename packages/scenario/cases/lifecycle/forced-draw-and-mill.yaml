title: A failed draw in the draw step credits whoever made the player draw their last card
rules: [E3]
format: { name: endless, variant: timed, direction: left }
players:
  - { name: Ana, hand: [Sign in Blood], battlefield: [Swamp] }
  - { name: Ben, library: [2 Wastes] }
  - { name: Cem }
script:
  - cast: Sign in Blood
    targets: [Ben]
  - resolve: all
  - advance: { player: Cem, step: main1 }
  - expect:
      status: { Ben: out }
      points: { Ana: 1 }
