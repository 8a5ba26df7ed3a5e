title: Combat damage is assigned as answered, or lethally to each blocker as listed
players:
  - { name: Ana, battlefield: [Colossal Dreadmaw, Craw Wurm] }
  - { name: Ben, battlefield: [Grizzly Bears, Memnite, Hill Giant, Giant Spider] }
script:
  - attack: { Colossal Dreadmaw: Ben, Craw Wurm: Ben }
  - block:
      { Grizzly Bears: Colossal Dreadmaw, Memnite: Colossal Dreadmaw, Hill Giant: Craw Wurm, Giant Spider: Craw Wurm }
  - { advance: { step: damage }, answers: [{ assign: { Grizzly Bears: 1, Ben: 5 } }], rejected: true }
  - { advance: { step: damage }, answers: [{ assign: { Memnite: 6 } }] }
  - expect: { life: { Ben: 20 }, graveyard: { Ben: [Memnite, Hill Giant] }, card: { Giant Spider: { damage: 3 } } }
