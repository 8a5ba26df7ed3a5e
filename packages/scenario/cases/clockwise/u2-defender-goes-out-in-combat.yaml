title: Attackers whose defender goes out deal no damage to the next neighbour
rules: [U2, U5, "800.4e"]
format: { name: clockwise, direction: left }
players:
  - { name: Ana, hand: [Shock], battlefield: [Mountain, Hill Giant] }
  - { name: Ben, life: 2 }
  - { name: Cem, battlefield: [Grizzly Bears] }
  - { name: Dia }
script:
  - attack: { Hill Giant: Ben }
  - { cast: Shock, targets: [Ben] }
  - resolve: all
  - { block: { Grizzly Bears: Hill Giant }, rejected: true }
  - advance: { step: main2 }
  - expect: { life: { Cem: 20 }, attacks: { Ana: Cem } }
