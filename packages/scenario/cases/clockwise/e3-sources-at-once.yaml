title: The attacker is credited for combat damage, and a permanent's controller for its ability
rules: [E3]
format: { name: endless, variant: timed, direction: left }
players:
  - { name: Ana, battlefield: [{ card: Hill Giant, owner: Cem }] }
  - { name: Ben, life: 3 }
  - { name: Cem, life: 2 }
  - { name: Dia, battlefield: [Sulfuric Vortex] }
script:
  - attack: { Hill Giant: Ben }
  - advance: { player: Dia, step: main1 }
  - expect: { points: { Ana: 1, Cem: 0, Dia: 1 }, status: { Ben: waiting, Cem: out } }
