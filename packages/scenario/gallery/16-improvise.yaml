version: 1
title: Improvise is a payment
note: >-
  Two artifacts are tapped for the generic part of Whir of Invention. They make no mana, and the total stays
  {2}{U}{U}{U}.
predict:
  question: In which step are the two artifacts tapped?
  right: Step 8
  wrong: [Step 6, Step 7]
de:
  title: Improvisieren ist eine Zahlung
  note: >-
    Zwei Artefakte werden für den generischen Teil von Klang der Innovation getappt. Sie erzeugen kein Mana, und die
    Gesamtkosten bleiben {2}{U}{U}{U}.
  predict:
    question: In welchem Schritt werden die zwei Artefakte getappt?
    right: Schritt 8
    wrong: [Schritt 6, Schritt 7]
topic: pay
rules: [601.2h, 702.126a, 702.126b]
players:
  - name: Ana
    hand: [Whir of Invention]
    battlefield: [3 Island, Memnite, Bonesplitter]
    library: [Trinisphere, Mind Stone, 3 Island]
  - name: Ben
script:
  - cast: Whir of Invention
    x: 2
    cost: "{2}{U}{U}{U}"
    mana: [Island, Island, Island]
    pay: [{ improvise: [Memnite, Bonesplitter] }, mana]
  - resolve: all
    answers: [{ cards: [Mind Stone] }]
  - expect:
      card:
        Bonesplitter: { tapped: true }
        Mind Stone: { zone: battlefield }
