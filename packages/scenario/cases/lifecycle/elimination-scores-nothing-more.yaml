title: An elimination scores for stolen permanents too, and not for an Aura that falls off
rules: [V3.3]
format: { name: endless, variant: mutual-destruction, direction: left }
players:
  - { name: Ana, hand: [Lightning Bolt], battlefield: [Hill Giant] }
  - { name: Ben, life: 3, battlefield: [Memnite, { card: Mind Control, attachedTo: Hill Giant }] }
  - { name: Cem, battlefield: [{ card: Pacifism, attachedTo: Memnite }, { card: Grizzly Bears, owner: Ben }] }
script:
  - cast: Lightning Bolt
    targets: [Ben]
  - resolve: all
  - expect:
      points: { Ana: 3, Ben: 0, Cem: 0 }
      graveyard: { Cem: [Pacifism] }
      card: { Hill Giant: { controller: Ana }, Grizzly Bears: { zone: none } }
