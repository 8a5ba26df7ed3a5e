title: Deathtouch and the last loyalty counter score
rules: [V3.1]
format: { name: endless, variant: mutual-destruction, direction: left }
players:
  - { name: Ana, battlefield: [Typhoid Rats, Hill Giant] }
  - { name: Ben, battlefield: [Craw Wurm, Jace Beleren] }
  - { name: Cem }
script:
  - attack: { Typhoid Rats: Ben, Hill Giant: Jace Beleren }
  - block: { Craw Wurm: Typhoid Rats }
  - advance: { step: main2 }
  - expect: { points: { Ana: 2, Ben: 1 } }
