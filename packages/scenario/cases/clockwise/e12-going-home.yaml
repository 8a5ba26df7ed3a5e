title: A player who goes home takes no more turns, gives no credit, and can still win on points
rules: [E12, V1.2]
format: { name: endless, variant: mutual-destruction, direction: left, endsAt: "22:30" }
players: [{ name: Ana }, { name: Ben, points: 2, battlefield: [Hill Giant] }, { name: Cem, points: 1 }, { name: Dia }]
script:
  - leave: Ben
  - advance: { player: Ana, step: upkeep }
  - advance: { player: Ana, step: upkeep }
  - expect: { turns: [Ana, Cem, Dia, Ana, Cem, Dia, Ana], attacks: { Ana: Cem }, points: { Ana: 0, Ben: 2 } }
  - clock: "22:29"
  - expect: { result: none }
  - clock: "0:10"
  - expect: { result: [Ben] }
