version: 1
title: X is chosen before the cost is known
note: >-
  Ana names X = 3 in step 2. That fixes the total in step 6, however much mana she could make.
predict:
  question: Ana casts Blaze. Which comes first?
  right: Choosing X
  wrong: [Choosing the target, Tapping the lands]
de:
  title: X wird gewählt, bevor die Kosten feststehen
  note: >-
    Ana nennt in Schritt 2 X = 3. Das legt die Gesamtkosten in Schritt 6 fest, gleich wie viel Mana sie erzeugen
    könnte.
  predict:
    question: Ana wirkt ihren X-Zauber. Was kommt zuerst?
    right: X wählen
    wrong: [Das Ziel wählen, Die Länder tappen]
topic: choose
rules: [601.2b, 107.3a]
players:
  - name: Ana
    hand: [Blaze]
    battlefield: [5 Mountain]
  - name: Ben
    battlefield: [Hill Giant]
script:
  - cast: Blaze
    x: 3
    targets: [Hill Giant]
    cost: "{3}{R}"
  - resolve: all
  - expect:
      graveyard: { Ben: [Hill Giant] }
