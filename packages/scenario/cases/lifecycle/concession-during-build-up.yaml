title: A player can go home during another's build-up turn
rules: [E8, E12]
format: { name: endless, variant: timed, direction: left }
players:
  - { name: Ana, battlefield: [Hill Giant] }
  - { name: Ben, library: [20 Memnite] }
  - { name: Cem, battlefield: [{ card: Mind Control, attachedTo: Hill Giant }] }
  - { name: Dia, battlefield: [{ card: Pacifism, attachedTo: Soul Warden }, { card: Soul Warden, owner: Cem }] }
script:
  - concede: Ben
  - advance: { player: Ben, step: main1, buildUp: 1 }
  - cast: Memnite
  - leave: Cem
  - expect: { stack: [Memnite], priority: Ben }
  - advance: { player: Ben, step: main1 }
  - expect:
      attacks: { Ben: Dia }
      card: { Hill Giant: { controller: Ana }, Pacifism: { zone: graveyard } }
