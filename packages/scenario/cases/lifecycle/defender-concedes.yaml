title: Creatures that attack a player who leaves deal no damage to the next one
rules: [800.4e, U5]
format: { name: clockwise, direction: left }
players:
  - { name: Ana, battlefield: [Hill Giant] }
  - { name: Ben }
  - { name: Cem }
script:
  - attack: { Hill Giant: Ben }
  - concede: Ben
  - advance: { step: main2 }
  - expect: { life: { Cem: 20 } }
