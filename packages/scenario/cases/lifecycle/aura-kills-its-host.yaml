title: An Aura that takes the last toughness scores for its controller, and nothing as it falls off
rules: [V3.1]
format: { name: endless, variant: mutual-destruction, direction: left }
players:
  - { name: Ana, hand: [Dead Weight] }
  - { name: Ben, battlefield: [Grizzly Bears] }
  - { name: Cem, battlefield: [{ card: Pacifism, attachedTo: Grizzly Bears }] }
script:
  - cast: Dead Weight
    targets: [Grizzly Bears]
  - resolve: all
  - expect: { points: { Ana: 2, Ben: 0, Cem: 0 } }
