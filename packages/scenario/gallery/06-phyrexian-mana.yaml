version: 1
title: "Phyrexian mana: mana or life"
note: >-
  Ana announces {B} for one symbol of Dismember and life for the other. The total is {1}{B} and 2 life, and the life
  is paid only in step 8.
predict:
  question: Ana pays for one symbol with life. When does she lose it?
  right: In step 8
  wrong: [In step 2, In step 6, On resolution]
de:
  title: "Phyrexianisches Mana: Mana oder Lebenspunkte"
  note: >-
    Ana sagt für ein Symbol von Zergliedern {B} an und für das andere Lebenspunkte. Die Gesamtkosten sind {1}{B} und 2
    Lebenspunkte, und das Lebenspunkte zahlt sie erst in Schritt 8.
  predict:
    question: Ana bezahlt ein Symbol mit Lebenspunkten. Wann verliert sie diese?
    right: In Schritt 8
    wrong: [In Schritt 2, In Schritt 6, Beim Verrechnen]
topic: choose
rules: [601.2b, 107.4f]
players:
  - name: Ana
    hand: [Dismember]
    battlefield: [Swamp, Mountain]
  - name: Ben
    battlefield: [Craw Wurm]
script:
  - cast: Dismember
    symbols: [B, life]
    targets: [Craw Wurm]
    cost: "{1}{B}"
    pay: [life, mana]
  - resolve: all
  - expect:
      life: { Ana: 18 }
      graveyard: { Ben: [Craw Wurm] }
