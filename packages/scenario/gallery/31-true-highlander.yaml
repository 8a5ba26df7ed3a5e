version: 1
title: "True Highlander: the last one unbeaten"
note: >-
  Each elimination gives Ana 10 life. When Cem has been out once too, she is the only one who never was, and wins.
predict:
  question: Ana has 40 life and eliminates Ben. How much has she then?
  right: "50"
  wrong: ["40", "43"]
de:
  title: "Der wahre Highlander: als Einzige ungeschlagen"
  note: >-
    Jedes Ausscheiden bringt Ana 10 Lebenspunkte. Als auch Cem einmal ausgeschieden ist, ist sie als Einzige
    ungeschlagen und gewinnt.
  predict:
    question: Ana hat 40 Leben und wirft Ben hinaus. Wie viele hat sie dann?
    right: "50"
    wrong: ["40", "43"]
topic: true-highlander
rules: [V2.1, V2.2]
format: { name: endless, variant: true-highlander, direction: left }
players:
  - name: Ana
    hand: [2 Lightning Bolt]
    battlefield: [Mountain]
  - name: Ben
    life: 3
  - name: Cem
    life: 3
script:
  - cast: Lightning Bolt
    targets: [Ben]
  - resolve: all
  - expect:
      life: { Ana: 50 }
      result: none
  - cast: Lightning Bolt
    targets: [Cem]
  - resolve: all
  - expect: { result: [Ana] }
