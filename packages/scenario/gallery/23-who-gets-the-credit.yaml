version: 1
title: The last blow gets the credit
note: >-
  Ana deals 3 of Ben's last 4 life, and Cem's Shock crosses the limit. The elimination is Cem's.
predict:
  question: Ben has 4 life. Ana deals him 3 damage, then Cem deals 2. Who scores?
  right: Cem
  wrong: [Ana, Both]
de:
  title: Der letzte Treffer zählt
  note: >-
    Ana nimmt Ben 3 seiner letzten 4 Lebenspunkte, und Cems Schock überschreitet die Grenze. Das Ausscheiden wird Cem
    angerechnet.
  predict:
    question: Ben hat 4 Leben. Ana fügt ihm 3 Schaden zu, dann Cem 2. Wer punktet?
    right: Cem
    wrong: [Ana, Beide]
topic: elimination
rules: [E3, V1.1]
format: { name: endless, variant: timed, direction: left }
players:
  - name: Ana
    hand: [Lightning Bolt]
  - name: Ben
    life: 4
  - name: Cem
    hand: [Shock]
script:
  - cast: Lightning Bolt
    targets: [Ben]
  - resolve: all
  - cast: Shock
    targets: [Ben]
  - resolve: all
  - expect:
      status: { Ben: out }
      points: { Ana: 0, Cem: 1 }
