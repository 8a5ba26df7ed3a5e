version: 1
title: "Mutual Destruction: a point for each permanent"
note: >-
  Ana scores for the Bears, but not for the Mogg Fanatic that Ben sacrifices first. Eliminating Ben scores his two
  remaining creatures, and none of his starting lands.
predict:
  question: Ana kills the Bears, Ben sacrifices the Fanatic, and Ana eliminates Ben. How many points has she?
  right: "3"
  wrong: ["2", "4", "8"]
de:
  title: "Gegenseitige Vernichtung: ein Punkt je bleibende Karte"
  note: >-
    Ana punktet für die Bären, aber nicht für den Fanatischen Mogg, den Ben vorher opfert. Bens Ausscheiden zählt
    seine zwei übrigen Kreaturen und keines seiner Startländer.
  predict:
    question: Ana tötet die Bären, Ben opfert den Mogg, und Ana wirft Ben hinaus. Wie viele Siegpunkte hat sie?
    right: "3"
    wrong: ["2", "4", "8"]
topic: mutual-destruction
rules: [V3.1, V3.2, V3.3]
format: { name: endless, variant: mutual-destruction, direction: left }
players:
  - name: Ana
    hand: [2 Shock, Lightning Bolt]
    battlefield: [2 Mountain]
  - name: Ben
    life: 3
    battlefield: [Grizzly Bears, Mogg Fanatic, Hill Giant, Craw Wurm]
  - name: Cem
script:
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Shock
    targets: [Mogg Fanatic]
  - activate: Mogg Fanatic
    targets: [Ana]
  - resolve: all
  - expect:
      points: { Ana: 1 }
  - cast: Lightning Bolt
    targets: [Ben]
  - resolve: all
  - expect:
      points: { Ana: 3 }
