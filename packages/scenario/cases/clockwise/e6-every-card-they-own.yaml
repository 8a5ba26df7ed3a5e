title: The new deck has the cards that were exiled, stolen or on the stack, and no token
rules: [E6]
format: { name: endless, direction: left }
players:
  - { name: Ana, battlefield: [{ card: Hill Giant, owner: Ben }] }
  - name: Ben
    hand: [Shock]
    exile: [Murder]
    graveyard: [Blaze]
    battlefield: [{ card: Soldier, token: true }, { card: Craw Wurm, owner: Cem }]
    library: [6 Wastes]
  - { name: Cem }
script:
  - { cast: Shock, targets: [Ana] }
  - concede: Ben
  - expect: { exile: { Cem: [Craw Wurm] }, card: { Hill Giant: { zone: none }, Soldier: { zone: none } } }
  - advance: { player: Ben, step: upkeep, buildUp: 1 }
  - expect: { count: { Ben: { hand: 7, library: 3, battlefield: 5, graveyard: 0, exile: 0 } } }
