title: In a build-up turn others cannot act, and their legends, Trinisphere and Prophet do not matter
rules: [E8]
format: { name: endless, direction: left }
players:
  - name: Ana
    hand: [Shock]
    battlefield: [Trinisphere, Prophet of Kruphix, "Dragon's Claw", { card: Memnite, tapped: true }, Mogg Fanatic]
  - { name: Ben, library: [20 Flame Rift] }
  - { name: Cem }
script:
  - concede: Ben
  - advance: { player: Ana, step: main1 }
  - attack: { Memnite: Cem }
  - advance: { player: Ben, step: main1, buildUp: 1 }
  - { cast: Flame Rift, cost: "{1}{R}" }
  - { cast: Shock, targets: [Cem], rejected: true }
  - { activate: Mogg Fanatic, targets: [Ben], rejected: true }
  - expect: { stack: [Flame Rift], priority: Ben }
  - resolve: all
  - expect: { life: { Ana: 40, Ben: 36, Cem: 39 }, card: { Memnite: { tapped: true } } }
  - advance: { player: Ben, step: upkeep }
  - expect: { card: { Memnite: { tapped: false } } }
