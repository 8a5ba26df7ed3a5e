title: An effect that untaps in other players' untap steps does not see a build-up turn
rules: [E8]
format: { name: endless, variant: timed, direction: left }
players:
  - { name: Ana, hand: [Lightning Bolt], battlefield: [Prophet of Kruphix] }
  - { name: Ben }
  - { name: Cem }
script:
  - concede: Ben
  - advance: { player: Cem, step: main1 }
  - advance: { player: Ana, step: main1 }
  - attack: { Prophet of Kruphix: Cem }
  - advance: { player: Ben, step: main1, buildUp: 3 }
  - expect: { card: { Prophet of Kruphix: { tapped: true } } }
  - advance: { player: Ben, step: upkeep }
  - expect: { card: { Prophet of Kruphix: { tapped: false } } }
