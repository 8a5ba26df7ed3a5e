title: A copy's controller gets the credit, and life that a judge sets to 0 credits nobody
rules: [E3]
format: { name: endless, variant: timed, direction: left }
players:
  - { name: Ana, hand: [Lightning Bolt] }
  - { name: Ben, life: 3 }
  - { name: Cem, hand: [Twincast], battlefield: [Island] }
  - { name: Dia }
script:
  - { cast: Lightning Bolt, targets: [Dia] }
  - { cast: Twincast, targets: [Lightning Bolt] }
  - { resolve: all, answers: [{ targets: [Ben] }] }
  - judge: { life: { Dia: 0 } }
  - expect: { status: { Ben: out, Dia: out }, points: { Ana: 0, Cem: 1 } }
