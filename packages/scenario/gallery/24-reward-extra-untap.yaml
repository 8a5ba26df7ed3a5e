version: 1
title: "Reward: an extra untap step"
note: >-
  Cem eliminates Ben on Ana's turn. At the end of that turn Cem untaps, and only he does.
predict:
  question: Cem eliminates Ben on Ana’s turn. When does his Giant untap?
  right: At the end of this turn
  wrong: [At once, In his own next turn]
de:
  title: "Belohnung: ein zusätzliches Enttappsegment"
  note: >-
    Cem wirft Ben in Anas Zug aus dem Spiel. Am Ende dieses Zuges enttappt Cem, und nur er.
  predict:
    question: Cem wirft Ben in Anas Zug hinaus. Wann enttappt sein Riese?
    right: Am Ende dieses Zuges
    wrong: [Sofort, In seinem nächsten Zug]
topic: reward
rules: [E4]
format: { name: endless, direction: left, reward: extra-untap }
players:
  - name: Ana
    battlefield: [{ card: Grizzly Bears, tapped: true }]
  - name: Dia
  - name: Ben
    life: 3
  - name: Cem
    hand: [Lightning Bolt]
    battlefield: [{ card: Hill Giant, tapped: true }]
script:
  - cast: Lightning Bolt
    targets: [Ben]
  - resolve: all
  - advance: { player: Dia, step: upkeep }
  - expect:
      card:
        Hill Giant: { tapped: false }
        Grizzly Bears: { tapped: true }
