title: A player who has moved casts, attacks and scores at the second table, out of reach of the first
rules: [E7]
format: { name: endless, variant: timed, direction: left, endsAt: "23:00" }
players:
  - { name: Ana, hand: [Shock] }
  - { name: Ben, library: [20 Raging Goblin] }
  - { name: Cem }
  - { name: Dia }
  - { name: Eli, table: 2 }
  - { name: Fay, table: 2, life: 1, hand: [Lightning Bolt] }
  - { name: Gus, table: 2 }
script:
  - { cast: Shock, targets: [Fay], rejected: true }
  - { cast: Lightning Bolt, targets: [Ana], rejected: true }
  - concede: Ben
  - advance: { player: Cem, step: upkeep }
  - advance: { player: Cem, step: upkeep }
  - { cast: Shock, targets: [Ben], rejected: true }
  - advance: { player: Ben, step: main1, table: 2 }
  - cast: Raging Goblin
  - { pass: Ben }
  - { pass: Fay }
  - { pass: Gus }
  - { pass: Eli }
  - attack: { Raging Goblin: Fay }
  - advance: { step: main2, table: 2 }
  - expect:
      status: { Fay: out }
      points: { Ben: 1 }
      count: { Ben: { battlefield: 6 } }
      turn: { player: Cem, step: upkeep }
      turns: [Ana, Ben sits out, Cem, Dia, Ana, Cem]
  - clock: "23:00"
  - expect: { result: [Ben] }
