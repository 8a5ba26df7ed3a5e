version: 1
title: A builder is alone
note: >-
  While Ben builds up, Ana's Soul Warden does not see his Memnite enter. From his first full turn on, it does.
de:
  title: Wer aufbaut, ist allein
  note: >-
    Solange Ben aufbaut, sieht Anas Seelenwächter seinen Memniten nicht erscheinen. Von seinem ersten vollen Zug an
    schon.
topic: build-up
rules: [E8, E9]
format: { name: endless, direction: left }
players:
  - name: Ana
    hand: [Lightning Bolt]
    battlefield: [Soul Warden]
  - name: Ben
    life: 3
    library: [20 Memnite]
  - name: Cem
script:
  - cast: Lightning Bolt
    targets: [Ben]
  - resolve: all
  - advance: { player: Ben, step: main1, buildUp: 1 }
  - cast: Memnite
  - resolve: all
  - expect:
      status: { Ben: building }
      life: { Ana: 40 }
  - advance: { player: Ben, step: main1 }
  - cast: Memnite
  - resolve: all
  - expect:
      life: { Ana: 41 }
