title: The automatic payment uses the pool first, taps nothing it does not need, and sacrifices last
players:
  - name: Ana
    hand: [Grizzly Bears, Mind Stone]
    pool: "{G}"
    battlefield: [Krark-Clan Ironworks, { card: Forest, id: woods }, { card: Birds of Paradise, summoningSick: true }]
  - { name: Ben }
script:
  - { cast: Grizzly Bears, mana: [Birds of Paradise], rejected: mana }
  - { cast: Grizzly Bears, mana: [], rejected: pay }
  - cast: Grizzly Bears
  - resolve: all
  - expect: { pool: { Ana: "" }, card: { woods: { tapped: true }, Krark-Clan Ironworks: { zone: battlefield } } }
  - cast: Mind Stone
  - expect: { graveyard: { Ana: [Krark-Clan Ironworks] } }
