title: A round starts at the starting player's seat after they have gone home, and after a latecomer before it
rules: [U4, E11, E12]
format: { name: endless, direction: left, reversal: each-round }
turn: { player: Ben }
players: [{ name: Ana }, { name: Ben }, { name: Cem }, { name: Dia }]
script:
  - leave: Ana
  - join: { name: Eli, after: Dia }
  - { advance: { player: Eli, step: main1 }, unasked: [roll] }
  - { advance: { player: Ben, step: upkeep }, answers: [{ roll: right }] }
  - expect:
      attacks: { Ben: Eli }
      turns: [Ben, Cem, Dia, Eli build-up, Eli build-up, Eli build-up, Eli, Ben]
