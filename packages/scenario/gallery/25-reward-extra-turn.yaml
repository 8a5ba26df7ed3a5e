version: 1
title: "Reward: an extra turn"
note: >-
  Ana eliminates Cem on her own turn, so her extra turn follows at once.
predict:
  question: Ana eliminates Cem on her own turn. Who has the next turn?
  right: Ana
  wrong: [Ben]
de:
  title: "Belohnung: ein zusätzlicher Zug"
  note: >-
    Ana wirft Cem in ihrem eigenen Zug aus dem Spiel, also folgt ihr zusätzlicher Zug sofort.
  predict:
    question: Ana wirft Cem in ihrem Zug hinaus. Wer hat den nächsten Zug?
    right: Ana
    wrong: [Ben]
topic: reward
rules: [E4]
format: { name: endless, direction: left, reward: extra-turn }
players:
  - name: Ana
    hand: [Lightning Bolt]
  - name: Ben
  - name: Cem
    life: 3
script:
  - cast: Lightning Bolt
    targets: [Cem]
  - resolve: all
  - advance: { player: Ben, step: upkeep }
  - expect: { turns: [Ana, Ana extra, Ben] }
