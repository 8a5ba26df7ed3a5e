version: 1
title: "Splice: the card stays in hand"
note: >-
  Ana reveals Desperate Ritual while casting Lava Spike. The Spike gains its cost and its text, and the Ritual never
  leaves her hand.
predict:
  question: Ana splices Desperate Ritual onto Lava Spike. What is the total cost?
  right: "{1}{R}{R}"
  wrong: ["{R}", "{1}{R}"]
de:
  title: "Kopplung: Die Karte bleibt auf der Hand"
  note: >-
    Ana zeigt das Verzweifelte Ritual vor, während sie den Lavastachel wirkt. Der Stachel erhält dessen Kosten und
    Text, und das Ritual verlässt ihre Hand nie.
  predict:
    question: Ana koppelt das Verzweifelte Ritual an ihren anderen Zauberspruch. Wie hoch sind die Gesamtkosten?
    right: "{1}{R}{R}"
    wrong: ["{R}", "{1}{R}"]
topic: choose
rules: [601.2b, 702.47a]
players:
  - name: Ana
    hand: [Lava Spike, Desperate Ritual]
    battlefield: [3 Mountain]
  - name: Ben
script:
  - cast: Lava Spike
    splice: [Desperate Ritual]
    targets: [Ben]
    cost: "{1}{R}{R}"
  - resolve: all
  - expect:
      life: { Ben: 17 }
      pool: { Ana: "{R}{R}{R}" }
      hand: { Ana: [Desperate Ritual] }
