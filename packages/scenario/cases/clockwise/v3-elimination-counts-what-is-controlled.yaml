title: An elimination counts tokens and stolen permanents, and not what died in the same combat
rules: [V3.3]
format: { name: endless, variant: mutual-destruction, direction: left }
players:
  - { name: Ana, battlefield: [Colossal Dreadmaw, { card: Hill Giant, owner: Ben }] }
  - name: Ben
    life: 5
    battlefield: [Memnite, { card: Soldier, token: true }, { card: Craw Wurm, owner: Cem }, Forest]
  - { name: Cem }
script:
  - attack: { Colossal Dreadmaw: Ben }
  - block: { Memnite: Colossal Dreadmaw }
  - advance: { step: main2 }
  - expect: { status: { Ben: out }, points: { Ana: 4, Ben: 0, Cem: 0 } }
