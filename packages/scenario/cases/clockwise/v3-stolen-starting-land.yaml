title: A starting land scores when it is removed, and a concession scores nothing
rules: [V3.1, V3.3, E3]
format: { name: endless, variant: mutual-destruction, direction: left }
players:
  - { name: Ana, hand: [Boomerang], battlefield: [Island] }
  - { name: Ben, startingLands: [{ card: Swamp, id: bog }, 4 Swamp], battlefield: [Hill Giant] }
  - { name: Cem }
script:
  - { cast: Boomerang, targets: [bog] }
  - resolve: all
  - concede: Ben
  - expect: { points: { Ana: 1, Cem: 0 } }
