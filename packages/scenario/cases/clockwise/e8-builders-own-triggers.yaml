title: A builder's own triggers see the builder's creatures, and a target must be their own
rules: [E8]
format: { name: endless, variant: mutual-destruction, direction: left }
players:
  - { name: Ana, battlefield: [Hill Giant] }
  - { name: Ben, library: [5 Soul Warden, "6 Man-o'-War"] }
  - { name: Cem }
script:
  - concede: Ben
  - advance: { player: Ben, step: main1, buildUp: 1 }
  - { cast: Soul Warden, mana: [Plains] }
  - resolve: all
  - cast: "Man-o'-War"
  - { resolve: top, answers: [{ targets: [Hill Giant] }], rejected: true }
  - { resolve: all, answers: [{ targets: [Soul Warden] }] }
  - expect: { life: { Ben: 41 }, points: { Ben: 0 }, count: { Ben: { battlefield: 6 } } }
