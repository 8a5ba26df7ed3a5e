title: Two eliminations bring two extra turns, which count as nobody's turn to sit out
rules: [E4, E5]
format: { name: endless, reward: extra-turn, direction: left }
players: [{ name: Ana, hand: [Boltwave] }, { name: Ben, life: 3 }, { name: Cem, life: 2 }, { name: Dia }]
script:
  - cast: Boltwave
  - resolve: all
  - advance: { player: Ana, step: upkeep }
  - expect: { status: { Ben: out, Cem: out } }
  - advance: { player: Dia, step: upkeep }
  - expect: { turns: [Ana, Ana extra, Ana extra, Ben sits out, Cem sits out, Dia] }
