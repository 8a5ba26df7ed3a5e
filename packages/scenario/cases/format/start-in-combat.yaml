title: A scenario may start in the declare attackers step, in the draw step or in cleanup
turn: { player: Ana, step: cleanup }
players:
  [{ name: Ana, hand: [Shock], battlefield: [Mountain] }, { name: Ben, hand: [7 Forest], library: [Island, Swamp] }]
script:
  - { cast: Shock, targets: [Ben] }
  - resolve: all
  - advance: { player: Ben, step: draw }
  - expect: { count: { Ben: { hand: 8 } }, life: { Ben: 18 } }
  - advance: { player: Ana, step: upkeep }
  - expect: { graveyard: { Ben: [Island] } }
