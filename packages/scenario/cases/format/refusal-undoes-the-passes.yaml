title: A refused action gives back the passes that led to it
players:
  - { name: Ana, hand: [Shock, 2 Forest], battlefield: [Mountain] }
  - { name: Ben, hand: [Divination, Island], battlefield: [3 Island] }
script:
  - play: Forest
  - { play: Forest, rejected: true }
  - { play: Island, rejected: true }
  - { cast: Shock, targets: [Ben] }
  - { cast: Divination, rejected: announce }
  - { cast: Divination, by: Ana, rejected: announce }
  - expect: { priority: Ana, stack: [Shock] }
