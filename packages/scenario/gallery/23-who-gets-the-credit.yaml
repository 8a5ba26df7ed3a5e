version: 1
title: The last blow gets the credit
note: >-
  Ana deals 3 of Ben's last 4 life, and Cem's Shock crosses the limit. The elimination is Cem's.
de:
  title: Der letzte Treffer zählt
  note: >-
    Ana nimmt Ben 3 seiner letzten 4 Lebenspunkte, und Cems Schock überschreitet die Grenze. Das Ausscheiden wird Cem
    angerechnet.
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
