title: A player who goes out at the same moment still scores
rules: [E3, V3.3]
format: { name: endless, variant: mutual-destruction, direction: left }
players:
  - { name: Ana, life: 4, hand: [Flame Rift], battlefield: [Memnite] }
  - { name: Ben, life: 4, battlefield: [2 Grizzly Bears] }
  - { name: Cem }
script:
  - cast: Flame Rift
  - resolve: all
  - expect:
      status: { Ana: out, Ben: out }
      points: { Ana: 2, Ben: 0, Cem: 0 }
