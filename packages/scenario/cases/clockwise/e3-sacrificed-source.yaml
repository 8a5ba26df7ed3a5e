title: A source that is gone credits whoever last controlled it, and paying the last life credits nobody
rules: [E3]
format: { name: endless, variant: timed, direction: left }
players:
  - { name: Ana, hand: [Shock], battlefield: [{ card: Mogg Fanatic, owner: Dia }, Memnite] }
  - { name: Ben, life: 1 }
  - { name: Cem, life: 6, hand: [Dismember] }
  - { name: Dia }
script:
  - { activate: Mogg Fanatic, targets: [Ben] }
  - resolve: all
  - { cast: Shock, targets: [Cem] }
  - resolve: all
  - { cast: Dismember, symbols: [life, life], targets: [Memnite] }
  - expect: { status: { Ben: out, Cem: out }, points: { Ana: 1, Cem: 0, Dia: 0 }, stack: [] }
