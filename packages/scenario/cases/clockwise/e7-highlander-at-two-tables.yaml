title: The true Highlander is the last unbeaten player of both tables
rules: [E7, V2.2]
format: { name: endless, variant: true-highlander, direction: left }
players:
  - { name: Ana }
  - { name: Ben }
  - { name: Cem }
  - { name: Eli, table: 2 }
  - { name: Fay, table: 2 }
  - { name: Gus, table: 2 }
script:
  - judge: { eliminate: [Ben, Cem], credit: Ana }
  - judge: { eliminate: [Eli, Fay], credit: Gus }
  - expect: { result: none, life: { Ana: 60, Gus: 60 } }
  - concede: Ana
  - expect: { result: [Gus] }
