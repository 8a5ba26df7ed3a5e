version: 1
title: Counters are divided while casting
note: >-
  The third mode of Abzan Charm gives each of two creatures a counter. Ben kills one of them, and the other still gets
  only its own.
predict:
  question: >-
    The Bears and the Giant are to get a counter each, and the Bears die in response. How large is the Giant then?
  right: "4/4"
  wrong: ["3/3", "5/5"]
de:
  title: Marken werden beim Wirken aufgeteilt
  note: >-
    Der dritte Modus des Abzan-Amuletts gibt zwei Kreaturen je eine Marke. Ben tötet eine davon, und die andere erhält
    trotzdem nur ihre eigene.
  predict:
    question: >-
      Die Bären und der Riese sollen je eine Marke erhalten, doch die Bären sterben vorher. Wie groß wird der Riese?
    right: "4/4"
    wrong: ["3/3", "5/5"]
topic: divide
rules: [601.2d, 608.2b]
players:
  - name: Ana
    hand: [Abzan Charm]
    battlefield: [Plains, Swamp, Forest, Grizzly Bears, Hill Giant]
  - name: Ben
    hand: [Shock]
    battlefield: [Mountain]
script:
  - cast: Abzan Charm
    modes: [3]
    targets: [Grizzly Bears, Hill Giant]
    divide: [1, 1]
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: all
  - expect:
      card:
        Grizzly Bears: { zone: graveyard }
        Hill Giant: { pt: "4/4", counters: { "+1/+1": 1 } }
