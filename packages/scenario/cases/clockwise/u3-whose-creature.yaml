title: Only a creature that enters under the active player's control offers a reversal
rules: [U3]
format: { name: clockwise, direction: left }
players:
  - name: Ana
    hand: [Mind Control, Herald of Torment, Chord of Calling]
    battlefield: [5 Island, 5 Swamp, 4 Forest, Memnite]
    library: [Llanowar Elves, 5 Wastes]
  - { name: Ben, hand: [Raise the Alarm], battlefield: [2 Plains, Hill Giant] }
  - { name: Cem }
script:
  - cast: Raise the Alarm
  - { resolve: all, unasked: [reverse] }
  - { cast: Mind Control, targets: [Hill Giant], mana: [Island, Island, Island, Island, Island] }
  - { resolve: all, unasked: [reverse] }
  - { cast: Herald of Torment, alt: bestow, targets: [Memnite], mana: [Swamp, Swamp, Swamp, Swamp, Swamp] }
  - { resolve: all, unasked: [reverse] }
  - { cast: Chord of Calling, x: 1 }
  - { resolve: all, answers: [{ cards: [Llanowar Elves] }, { reverse: true, by: Ana }] }
  - expect: { direction: right }
