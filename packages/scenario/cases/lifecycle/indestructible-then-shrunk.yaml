title: Lethal damage crosses no limit of an indestructible creature, so the point goes to whoever shrinks it
rules: [V3.1]
format: { name: endless, variant: mutual-destruction, direction: left }
players:
  - { name: Ana, hand: [Lightning Bolt] }
  - { name: Ben, battlefield: [Darksteel Myr] }
  - { name: Cem, hand: [Disfigure] }
script:
  - cast: Lightning Bolt
    targets: [Darksteel Myr]
  - resolve: all
  - cast: Disfigure
    targets: [Darksteel Myr]
  - resolve: all
  - expect: { points: { Ana: 0, Cem: 1 } }
