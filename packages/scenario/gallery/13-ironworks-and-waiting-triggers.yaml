version: 1
title: "Ironworks: more mana than needed, and the triggers wait"
note: >-
  Ana sacrifices four artifacts for a spell that costs {4}. Their triggers go on the stack only after the cast, in the
  order she picks, so Myr Retriever can target the Ironworks that followed it.
predict:
  question: >-
    Ana sacrifices Myr Retriever for mana, and after it the Ironworks. Can the Retriever return the Ironworks?
  right: "Yes"
  wrong: ["No, it died too late"]
de:
  title: "Eisenhütte: mehr Mana als nötig, und die Auslöser warten"
  note: >-
    Ana opfert vier Artefakte für einen Zauberspruch, der {4} kostet. Deren ausgelöste Fähigkeiten gehen erst nach dem
    Wirken auf den Stapel, in der Reihenfolge ihrer Wahl. So kann der Myr-Wiederholer auf die Eisenhütte zielen, die
    nach ihm geopfert wurde.
  predict:
    question: Ana opfert erst den Myr für Mana und danach die Eisenhütte. Kann der Myr die Eisenhütte zurückholen?
    right: Ja
    wrong: ["Nein, sie kam zu spät in den Friedhof"]
topic: mana
rules: [601.2g, 603.3b, 605.3a]
players:
  - name: Ana
    hand: [Rod of Ruin]
    battlefield: [Krark-Clan Ironworks, Myr Retriever, Ichor Wellspring, Anodet Lurker]
    library: [5 Island]
  - name: Ben
script:
  - cast: Rod of Ruin
    cost: "{4}"
    mana:
      - { activate: Krark-Clan Ironworks, pay: [{ sacrifice: [Myr Retriever] }] }
      - { activate: Krark-Clan Ironworks, pay: [{ sacrifice: [Ichor Wellspring] }] }
      - { activate: Krark-Clan Ironworks, pay: [{ sacrifice: [Anodet Lurker] }] }
      - { activate: Krark-Clan Ironworks, pay: [{ sacrifice: [Krark-Clan Ironworks] }] }
    answers:
      - { order: [Ichor Wellspring, Anodet Lurker, Myr Retriever] }
      - { targets: [Krark-Clan Ironworks] }
  - expect:
      stack: [ability of Ichor Wellspring, ability of Anodet Lurker, ability of Myr Retriever, Rod of Ruin]
      pool: { Ana: "{C}{C}{C}{C}" }
  - resolve: all
  - expect:
      life: { Ana: 23 }
      hand: { Ana: [Island, Krark-Clan Ironworks] }
