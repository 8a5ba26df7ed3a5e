title: A choice that the spell does not offer is refused in its step
players:
  - { name: Ana, hand: [Shock, Divination, Murder, Glacial Ray], battlefield: [3 Mountain, 3 Island] }
  - { name: Ben, battlefield: [Gladecover Scout] }
script:
  - { cast: Shock, with: [kicker], targets: [Ben], rejected: choose }
  - { cast: Shock, modes: [1], targets: [Ben], rejected: choose }
  - { cast: Shock, x: 2, targets: [Ben], rejected: choose }
  - { cast: Shock, symbols: [life], targets: [Ben], rejected: choose }
  - { cast: Shock, splice: [Glacial Ray], targets: [Ben, Ben], rejected: choose }
  - { cast: Shock, targets: [], rejected: targets }
  - { cast: Shock, targets: [Ben, Ana], rejected: targets }
  - { cast: Divination, targets: [Ben], rejected: targets }
  - { cast: Murder, targets: [Gladecover Scout], rejected: targets }
  - { cast: Shock, targets: [Ben], divide: [2], rejected: divide }
  - { cast: Shock, targets: [Ben], pay: [{ convoke: [Gladecover Scout] }], rejected: pay }
  - { cast: Shock, targets: [Ben], pay: [life], rejected: pay }
