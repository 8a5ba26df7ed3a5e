version: 1
title: A hybrid symbol is settled in step 2
note: >-
  Ana announces white for Boros Recruit, so the cost is {W}. When she tries to pay with red after all, the cast is
  undone.
predict:
  question: Ana announces {W} for the hybrid symbol, and then taps only the Mountain. What happens?
  right: The cast is undone
  wrong: ["She pays with {R}", The spell is countered]
de:
  title: Ein Hybridsymbol wird in Schritt 2 festgelegt
  note: >-
    Ana sagt für den Boros-Rekruten Weiß an, also kostet er {W}. Als sie dann doch mit Rot zahlen will, wird das
    Wirken rückgängig gemacht.
  predict:
    question: Ana sagt {W} für das Hybridsymbol an und tappt dann nur das Gebirge. Was geschieht?
    right: Das Wirken wird zurückgenommen
    wrong: ["Sie zahlt mit {R}", Der Zauberspruch wird neutralisiert]
topic: choose
rules: [601.2b, 107.4e]
players:
  - name: Ana
    hand: [Boros Recruit]
    battlefield: [Mountain, Plains]
  - name: Ben
script:
  - cast: Boros Recruit
    symbols: [W]
    mana: [Mountain]
    rejected: pay
  - cast: Boros Recruit
    symbols: [W]
    cost: "{W}"
    mana: [Plains]
  - resolve: all
  - expect:
      card:
        Boros Recruit: { zone: battlefield }
        Mountain: { tapped: false }
