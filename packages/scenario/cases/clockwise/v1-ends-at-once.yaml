title: At closing time a spell on the stack does not resolve, and nothing more can be done
rules: [V1.2]
format: { name: endless, variant: timed, direction: left, endsAt: "22:30" }
players: [{ name: Ana, hand: [2 Shock] }, { name: Ben, life: 2 }, { name: Cem }]
script:
  - { cast: Shock, targets: [Ben] }
  - clock: "22:30"
  - { cast: Shock, targets: [Ben], rejected: true }
  - advance: { player: Ben, step: main1 }
  - expect: { result: [Ana, Ben, Cem], life: { Ben: 2 } }
