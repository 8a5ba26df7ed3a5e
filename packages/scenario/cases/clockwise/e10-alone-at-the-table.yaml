title: The only player who is in takes turns, and has nobody to attack
rules: [E10]
format: { name: endless, direction: left }
players: [{ name: Ana, battlefield: [Hill Giant] }, { name: Ben }, { name: Cem }]
script:
  - judge: { eliminate: [Ben, Cem] }
  - { attack: { Hill Giant: Ben }, rejected: true }
  - advance: { player: Ben, step: main1 }
  - expect: { attacks: { Ben: Ana, Ana: Ben }, status: { Cem: waiting }, result: none }
