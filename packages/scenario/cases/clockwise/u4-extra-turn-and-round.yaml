title: The round's roll waits for the last player's extra turn
rules: [U4]
format: { name: clockwise, direction: left, reversal: each-round }
turn: { player: Cem }
players: [{ name: Ana }, { name: Ben }, { name: Cem, hand: [Time Warp], battlefield: [5 Island] }]
script:
  - { cast: Time Warp, targets: [Ana] }
  - resolve: all
  - { advance: { player: Ana, step: main1 }, unasked: [roll] }
  - { advance: { player: Ana, step: upkeep }, answers: [{ roll: right }] }
  - expect: { direction: right, turns: [Cem, Ana extra, Ana] }
