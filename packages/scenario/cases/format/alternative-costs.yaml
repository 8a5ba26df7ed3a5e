title: Flashback, an alternative cost without a keyword, and cycling
players:
  - { name: Ana, hand: [Fireblast, Striped Riverwinder], graveyard: [Firebolt], battlefield: [6 Mountain, Island] }
  - { name: Ben, battlefield: ["Thalia, Guardian of Thraben"] }
script:
  - { activate: Striped Riverwinder, cost: "{U}" }
  - resolve: all
  - { cast: Fireblast, alt: flashback, targets: [Ben], rejected: choose }
  - { cast: Fireblast, alt: alternative, targets: [Ben], cost: "{1}", pay: [{ sacrifice: [Mountain] }], rejected: pay }
  - { cast: Firebolt, alt: flashback, targets: ["Thalia, Guardian of Thraben"], cost: "{5}{R}" }
  - resolve: all
  - { cast: Fireblast, alt: alternative, targets: [Ben], cost: "{0}", pay: [{ sacrifice: [Mountain, Mountain] }] }
  - resolve: all
  - expect: { exile: { Ana: [Firebolt] }, life: { Ben: 16 }, hand: { Ana: [Wastes] } }
