version: 1
title: Damage is divided while casting
note: >-
  Ana gives the Hill Giant 3 damage and Ben 1. Ben returns the Giant to his hand, and its share is lost: it does not
  move to the other target.
predict:
  question: Ana aims 3 damage at the Giant and 1 at Ben, who returns the Giant to his hand. How much does Ben take?
  right: "1"
  wrong: ["0", "4"]
de:
  title: Schaden wird beim Wirken aufgeteilt
  note: >-
    Ana teilt dem Hügelriesen 3 Schaden zu und Ben 1. Ben nimmt den Riesen auf die Hand zurück, und dessen Anteil
    verfällt: Er geht nicht auf das andere Ziel über.
  predict:
    question: >-
      Ana verteilt 3 Schaden auf den Riesen und 1 auf Ben, der den Riesen auf die Hand nimmt. Wie viel Schaden
      erhält Ben?
    right: "1"
    wrong: ["0", "4"]
topic: divide
rules: [601.2d, 608.2b]
players:
  - name: Ana
    hand: [Pyrotechnics]
    battlefield: [5 Mountain]
  - name: Ben
    hand: [Unsummon]
    battlefield: [Island, Hill Giant]
script:
  - cast: Pyrotechnics
    targets: [Hill Giant, Ben]
    divide: [3, 1]
  - cast: Unsummon
    targets: [Hill Giant]
  - resolve: all
  - expect:
      life: { Ben: 19 }
      hand: { Ben: [Hill Giant] }
