title: An extra turn that was still due is dropped, and does not count as sitting out
rules: [E5]
format: { name: endless, direction: left }
players: [{ name: Ana, hand: [Time Warp], battlefield: [Island] }, { name: Ben }, { name: Cem }]
script:
  - { cast: Time Warp, targets: [Cem] }
  - resolve: all
  - concede: Cem
  - advance: { player: Ben, step: main1 }
  - expect: { status: { Cem: out }, turns: [Ana, Ben] }
  - { concede: Cem, rejected: true }
