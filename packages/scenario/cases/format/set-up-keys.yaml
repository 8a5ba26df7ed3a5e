title: Every key of a player and of a zone's entry
version: 1
seed: 7
source: The format's description
turn: { player: Ben, step: upkeep }
players:
  - name: Ana
    life: 7
    poison: 9
    points: 2
    counters: { energy: 2 }
    pool: "{R}{G}"
    command: [{ card: Craw Wurm, timesCast: 1 }]
    exile: [{ card: Shock, faceDown: true }]
  - name: Ben
    library: [Murder, 2 Forest]
    battlefield:
      - { card: Grizzly Bears, id: big, tapped: true, damage: 3, counters: { "+1/+1": 2 } }
      - { card: Hill Giant, summoningSick: true }
      - { card: Craw Wurm, faceDown: true }
      - { card: Holy Strength, attachedTo: big, owner: Ana }
      - { card: Memnite, token: true }
      - Jace Beleren
script:
  - expect:
      life: { Ana: 7, Ben: 20 }
      poison: { Ana: 9 }
      points: { Ana: 2 }
      counters: { Ana: { energy: 2 }, Ben: {} }
      pool: { Ana: "{G}{R}", Ben: "" }
      table: { Ana: 1 }
      priority: Ben
      turn: { player: Ben, step: upkeep }
      count: { Ana: { library: 60, command: 1, exile: 1 } }
      card:
        big:
          { pt: 5/6, damage: 3, tapped: true, counters: { "+1/+1": 2 }, is: [Creature, bear, GREEN], isNot: [flying] }
        Craw Wurm: { zone: command }
        Holy Strength: { controller: Ben, attachedTo: big }
        Jace Beleren: { counters: { loyalty: 3 } }
  - advance: { step: main1 }
  - expect: { hand: { Ben: [Murder] }, pool: { Ana: "" } }
  - { attack: { Hill Giant: Ana }, rejected: true }
  - { attack: { big: Ana }, rejected: true }
  - attack: { Memnite: Ana }
  - expect: { turn: { player: Ben, step: attackers } }
