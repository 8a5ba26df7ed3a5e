title: A creature that regenerates scores for nobody, and then for whoever does kill it
rules: [V3.1]
format: { name: endless, variant: mutual-destruction, direction: left }
players:
  - { name: Ana, hand: [Lightning Bolt] }
  - { name: Ben, battlefield: [Drudge Skeletons] }
  - { name: Cem, hand: [Shock] }
script:
  - cast: Lightning Bolt
    targets: [Drudge Skeletons]
  - activate: Drudge Skeletons
  - resolve: all
  - cast: Shock
    targets: [Drudge Skeletons]
  - resolve: all
  - expect: { points: { Ana: 0, Cem: 1 } }
