title: A creature that enters under another player's static effect and dies scores for that player
rules: [V3.1]
format: { name: endless, variant: mutual-destruction, direction: left }
players:
  - { name: Ana, hand: [Memnite] }
  - { name: Ben }
  - { name: Cem, battlefield: ["Night of Souls' Betrayal"] }
script:
  - cast: Memnite
  - resolve: all
  - expect:
      graveyard: { Ana: [Memnite] }
      points: { Ana: 0, Ben: 0, Cem: 1 }
