title: A player who passes and then concedes does not pass for anybody else
rules: [800.4a, "117.4"]
players:
  - { name: Ana, hand: [Lightning Bolt], battlefield: [Mountain] }
  - { name: Ben }
  - { name: Cem }
  - { name: Dia }
script:
  - cast: Lightning Bolt
    targets: [Dia]
  - pass: Ana
  - pass: Ben
  - concede: Ben
  - pass: Cem
  - expect: { stack: [Lightning Bolt], priority: Dia }
  - pass: Dia
  - expect: { life: { Dia: 17 } }
