title: Only the attacked player blocks, also after a judge has turned the direction
rules: [U2, "802.4a"]
format: { name: clockwise, direction: left }
players:
  - { name: Ana, battlefield: [Hill Giant] }
  - { name: Ben, battlefield: [Grizzly Bears] }
  - { name: Cem, battlefield: [Craw Wurm] }
script:
  - attack: { Hill Giant: Ben }
  - judge: { direction: right }
  - { block: { Craw Wurm: Hill Giant }, rejected: true }
  - block: { Grizzly Bears: Hill Giant }
  - advance: { step: main2 }
  - expect: { direction: right, graveyard: { Ben: [Grizzly Bears] } }
