title: Exile, a fight and a stolen creature score, but a countered spell and a discard do not
rules: [V3.1]
format: { name: endless, variant: mutual-destruction, direction: left }
players:
  - name: Ana
    hand: [Abzan Charm, Prey Upon, Counterspell, Mind Rot]
    battlefield: [Grizzly Bears, 2 Island, 3 Swamp, 2 Forest]
  - { name: Ben, hand: [Shock, 2 Wastes], battlefield: [Craw Wurm, Coral Merfolk] }
  - { name: Cem }
script:
  - { cast: Shock, targets: [Grizzly Bears] }
  - { cast: Counterspell, targets: [Shock] }
  - resolve: all
  - { cast: Abzan Charm, modes: [1], targets: [Craw Wurm] }
  - resolve: all
  - { cast: Mind Rot, targets: [Ben], mana: [Swamp, Swamp, Swamp] }
  - resolve: all
  - expect: { points: { Ana: 1, Ben: 0 } }
  - { cast: Prey Upon, targets: [Grizzly Bears, Coral Merfolk] }
  - resolve: all
  - expect: { points: { Ana: 2, Ben: 1 } }
