title: A judge moves cards, and a player orders their triggers
players:
  - { name: Ana, hand: [Elvish Visionary, Craw Wurm], battlefield: [2 Forest, Soul Warden, Tomakul Honor Guard] }
  - { name: Ben, hand: [Shock], battlefield: [Mountain] }
script:
  - cast: Elvish Visionary
  - { resolve: top, answers: [{ order: [Elvish Visionary, "Soul Warden#1"] }] }
  - expect: { stack: [ability of Elvish Visionary, ability of Soul Warden] }
  - resolve: all
  - { cast: Shock, targets: [Tomakul Honor Guard] }
  - { resolve: all, unasked: [may] }
  - judge: { move: Craw Wurm, to: exile }
  - judge: { move: Soul Warden, to: hand, life: { Ben: 5 } }
  - expect:
      {
        exile: { Ana: [Craw Wurm] },
        hand: { Ana: [Wastes, Soul Warden] },
        life: { Ana: 21, Ben: 5 },
        graveyard: { Ben: [Shock] },
      }
