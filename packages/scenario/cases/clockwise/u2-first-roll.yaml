title: A direction that the set-up leaves open is rolled, and the first action may say how
rules: [U2]
format: { name: clockwise }
players: [{ name: Ana, battlefield: [Hill Giant] }, { name: Ben }, { name: Cem }]
script:
  - { attack: { Hill Giant: Cem }, answers: [{ roll: right }] }
  - expect: { direction: right, attacks: { Ana: Cem, Ben: Ana, Cem: Ben } }
