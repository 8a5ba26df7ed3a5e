title: A creature that dies as it enters still offers the reversal, which comes before its trigger resolves
rules: [U3]
format: { name: clockwise, direction: left }
players:
  - { name: Ana, hand: [Elvish Visionary], battlefield: [2 Forest] }
  - { name: Ben, battlefield: ["Night of Souls' Betrayal"] }
  - { name: Cem }
script:
  - cast: Elvish Visionary
  - { resolve: top, answers: [{ reverse: true }] }
  - expect: { direction: right, graveyard: { Ana: [Elvish Visionary] }, stack: [ability of Elvish Visionary] }
