version: 1
title: Frost Titan triggers in step 3, and waits
note: >-
  The Titan triggers as it becomes the target. Its ability goes on the stack once Murder is cast, above it, and so
  resolves first: Ana pays {2} more.
predict:
  question: Ana aims Murder at the Titan. When does she pay its {2}?
  right: When its ability resolves
  wrong: [With the cost of Murder, When Murder resolves]
de:
  title: Der Frost-Titan löst in Schritt 3 aus und wartet
  note: >-
    Der Titan löst aus, sobald er zum Ziel wird. Seine Fähigkeit geht auf den Stapel, wenn der Mord fertig gewirkt
    ist, liegt über ihm und wird zuerst verrechnet: Ana zahlt weitere {2}.
  predict:
    question: Ana zielt auf den Titan. Wann bezahlt sie seine {2}?
    right: Wenn seine Fähigkeit verrechnet wird
    wrong: [Mit den Kosten ihres Zauberspruchs, Wenn ihr Zauberspruch verrechnet wird]
topic: cast
rules: [601.2c, 601.2i, "603.3"]
players:
  - name: Ana
    hand: [Murder]
    battlefield: [5 Swamp]
  - name: Ben
    battlefield: [Frost Titan]
script:
  - cast: Murder
    targets: [Frost Titan]
    cost: "{1}{B}{B}"
  - expect: { stack: [ability of Frost Titan, Murder] }
  - resolve: all
    answers: [{ may: true, by: Ana }]
  - expect:
      graveyard: { Ben: [Frost Titan] }
