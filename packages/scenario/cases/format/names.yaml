title: A name means the first listed that is legal and not yet used, in either language and any case
players:
  - { name: Ana, hand: [Pyrotechnik, Twincast, Dragon Fodder], battlefield: [7 gebirge, 2 Island] }
  - name: Ben
    graveyard: [Memnite]
    battlefield: [{ card: Memnite, id: first }, { card: Memnite, id: second }, { card: Memnite, id: third }]
script:
  - cast: DRAGON FODDER
  - resolve: all
  - { cast: pyrotechnics, targets: [memnite, Memnite, Goblin], divide: [1, 2, 1] }
  - { cast: Twincast, targets: [Pyrotechnik] }
  - { resolve: top, answers: [{ targets: [Goblin, Goblin, Ben] }] }
  - expect:
      stack: [copy of Pyrotechnik, Pyrotechnics]
      card:
        { Pyrotechnics: { targets: [first, second, Goblin] }, copy of Pyrotechnics: { controller: Ana, zone: stack } }
  - resolve: all
  - expect: { battlefield: { Ben: [third] }, life: { Ben: 19 }, card: { Goblin: { zone: none } } }
