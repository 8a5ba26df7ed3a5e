version: 1
title: Convoke is a payment
note: >-
  Chord of Calling still costs {2}{G}{G}{G}. Three creatures pay their part in step 8, and the Bears, being green, may
  pay a {G}.
predict:
  question: X is 2, and three creatures convoke. What is the total cost in step 6?
  right: "{2}{G}{G}{G}"
  wrong: ["{G}{G}", "{G}{G}{G}"]
de:
  title: Einberufen ist eine Zahlung
  note: >-
    Der Akkord des Rufes kostet weiterhin {2}{G}{G}{G}. Drei Kreaturen zahlen ihren Teil in Schritt 8, und die Bären
    dürfen, weil sie grün sind, ein {G} übernehmen.
  predict:
    question: X ist 2, und drei Kreaturen helfen. Wie hoch sind die Gesamtkosten in Schritt 6?
    right: "{2}{G}{G}{G}"
    wrong: ["{G}{G}", "{G}{G}{G}"]
topic: pay
rules: [601.2h, 702.51a, 702.51b]
players:
  - name: Ana
    hand: [Chord of Calling]
    battlefield: [2 Forest, Grizzly Bears, Hill Giant, Memnite]
    library: [Craw Wurm, Thornweald Archer, 3 Forest]
  - name: Ben
script:
  - cast: Chord of Calling
    x: 2
    cost: "{2}{G}{G}{G}"
    mana: [Forest, Forest]
    pay: [{ convoke: [Grizzly Bears, Hill Giant, Memnite] }, mana]
  - resolve: all
    answers: [{ cards: [Thornweald Archer] }]
  - expect:
      card:
        Grizzly Bears: { tapped: true }
        Thornweald Archer: { zone: battlefield }
