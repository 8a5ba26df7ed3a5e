title: An Aura that falls off scores only if it is another player's, and Equipment and a bestowed Aura stay
rules: [V3.1, V3.2]
format: { name: endless, variant: mutual-destruction, direction: left }
players:
  - { name: Ana, hand: [Unsummon], battlefield: [{ card: Pacifism, attachedTo: Hill Giant }] }
  - name: Ben
    hand: [Vicious Offering]
    battlefield:
      - Hill Giant
      - Memnite
      - { card: Bonesplitter, attachedTo: Hill Giant }
      - { card: Holy Strength, attachedTo: Hill Giant }
  - { name: Cem, battlefield: [Craw Wurm, { card: Oakenform, attachedTo: Memnite }] }
script:
  - { cast: Unsummon, targets: [Hill Giant] }
  - resolve: all
  - expect: { points: { Ana: 2, Ben: 0 } }
  - { cast: Vicious Offering, with: [kicker], targets: [Craw Wurm], pay: [{ sacrifice: [Memnite] }] }
  - resolve: all
  - expect: { points: { Ana: 2, Ben: 2, Cem: 0 } }
