title: A player whose own spell forces the failed draw gives nobody the credit
rules: [E3]
format: { name: endless, variant: timed, direction: left }
players:
  - { name: Ana, hand: [Tome Scour] }
  - { name: Ben, hand: [Think Twice], library: [5 Wastes] }
  - { name: Cem }
script:
  - cast: Tome Scour
    targets: [Ben]
  - resolve: all
  - cast: Think Twice
  - resolve: all
  - expect:
      status: { Ben: out }
      points: { Ana: 0 }
