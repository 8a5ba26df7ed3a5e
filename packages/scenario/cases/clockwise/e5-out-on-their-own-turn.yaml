title: A player who goes out on their own turn sits out the next one
rules: [E5, E6]
format: { name: endless, direction: left }
players: [{ name: Ana }, { name: Ben }, { name: Cem }]
script:
  - concede: Ana
  - advance: { player: Ana, step: main1 }
  - expect:
      turns: [Ana, Ben, Cem, Ana sits out, Ben, Cem, Ana build-up, Ana build-up, Ana build-up, Ana]
      count: { Ana: { hand: 8, battlefield: 5, graveyard: 3 } }
