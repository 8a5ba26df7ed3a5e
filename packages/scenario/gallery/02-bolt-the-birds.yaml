version: 1
title: The plainest cast
note: >-
  One spell, one target, one land. Even this passes through the steps, and the card is on the stack before anything is
  chosen or paid.
predict:
  question: Where is the Bolt while Ana chooses its target?
  right: On the stack
  wrong: [In her hand, In no zone]
de:
  title: Der einfachste Zauberspruch
  note: >-
    Ein Zauberspruch, ein Ziel, ein Land. Auch er durchläuft die Schritte, und die Karte liegt auf dem Stapel, bevor
    etwas gewählt oder bezahlt ist.
  predict:
    question: Wo ist der Blitzschlag, während Ana sein Ziel wählt?
    right: Auf dem Stapel
    wrong: [Auf ihrer Hand, In keiner Zone]
topic: announce
rules: ["601.2", 601.2a]
players:
  - name: Ana
    hand: [Lightning Bolt]
    battlefield: [Mountain]
  - name: Ben
    battlefield: [Birds of Paradise]
script:
  - cast: Lightning Bolt
    targets: [Birds of Paradise]
    cost: "{R}"
    mana: [Mountain]
  - expect: { stack: [Lightning Bolt], priority: Ana }
  - resolve: all
  - expect:
      graveyard: { Ana: [Lightning Bolt], Ben: [Birds of Paradise] }
