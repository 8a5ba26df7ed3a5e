title: The active player concedes with a spell on the stack and attackers declared
rules: [U5, "800.4a"]
format: { name: clockwise, direction: right }
players:
  - { name: Ana, hand: [Shock], battlefield: [Mountain, Hill Giant] }
  - { name: Ben }
  - { name: Cem }
  - { name: Dia }
script:
  - attack: { Hill Giant: Dia }
  - { cast: Shock, targets: [Cem] }
  - concede: Ana
  - expect: { stack: [], priority: Ben, card: { Shock: { zone: none } }, attacks: { Ben: Dia }, result: none }
  - { cast: Shock, targets: [Cem], rejected: true }
  - advance: { player: Ben, step: main1 }
  - expect: { life: { Cem: 20, Dia: 20 }, turns: [Ana, Ben] }
