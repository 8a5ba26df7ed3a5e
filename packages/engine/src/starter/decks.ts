export interface StarterDeck {
  readonly id: string;
  readonly name: string;
  readonly german: string;
  /** One name for each of its 60 cards. */
  readonly cards: readonly string[];
}

/** Takes the names by how many copies there are of each. */
const copies = (names: Readonly<Record<number, readonly string[]>>): string[] =>
  Object.entries(names).flatMap(([count, group]) => group.flatMap((name) => Array<string>(Number(count)).fill(name)));

export const starterDecks: readonly StarterDeck[] = [
  {
    id: 'sky-watch',
    name: 'Sky Watch',
    german: 'Himmelswacht',
    cards: copies({
      11: ['Plains', 'Island'],
      3: ['Wind Drake', 'Griffin Sentinel', 'Assault Griffin', 'Pacifism'],
      2: [
        'Evolving Wilds',
        "Healer's Hawk",
        'Cloudkin Seer',
        'Jeskai Windscout',
        "Man-o'-War",
        'Nephalia Seakite',
        'Nimbus Naiad',
        'Wall of Mist',
        'Master Decoy',
        'Divine Verdict',
      ],
      1: ['Counterspell', 'Divination', 'Think Twice', 'Unsummon', 'Prodigal Sorcerer', 'Striped Riverwinder'],
    }),
  },
  {
    id: 'war-band',
    name: 'War Band',
    german: 'Kriegsschar',
    cards: copies({
      11: ['Mountain', 'Plains'],
      3: ['Youthful Knight', 'Attended Knight', 'Boggart Brute', 'Lightning Bolt'],
      2: [
        'Evolving Wilds',
        'Savannah Lions',
        'Fencing Ace',
        'Lightning Elemental',
        'Raise the Alarm',
        'Dragon Fodder',
        'Bonesplitter',
        'Inspired Charge',
        'Firebolt',
      ],
      1: [
        'Boros Recruit',
        'Raging Goblin',
        'Mogg Fanatic',
        'Disciple of Grace',
        'Holy Strength',
        'Disenchant',
        'Pyrotechnics',
        'Soul Warden',
      ],
    }),
  },
  {
    id: 'night-shift',
    name: 'Night Shift',
    german: 'Nachtschicht',
    cards: copies({
      14: ['Swamp'],
      8: ['Island'],
      3: ['Typhoid Rats', 'Child of Night', 'Gravedigger', 'Severed Legion', 'Murder'],
      2: [
        'Evolving Wilds',
        'Phyrexian Rager',
        'Gurmag Angler',
        'Drudge Skeletons',
        'Bog Raiders',
        'Dead Weight',
        'Wind Drake',
        "Man-o'-War",
      ],
      1: [
        'Disfigure',
        'Vicious Offering',
        'Mind Rot',
        'Sign in Blood',
        'Treasure Cruise',
        'Darksteel Myr',
        'Mind Stone',
      ],
    }),
  },
  {
    id: 'stampede',
    name: 'Stampede',
    german: 'Stampede',
    cards: copies({
      15: ['Forest'],
      6: ['Mountain'],
      3: ['Llanowar Elves', 'Trained Armodon', 'Giant Spider'],
      2: [
        'Evolving Wilds',
        'Elvish Visionary',
        'Thornweald Archer',
        'Tomakul Honor Guard',
        'Colossal Dreadmaw',
        'Hill Giant',
        'Rampant Growth',
        'Prey Upon',
        'Giant Growth',
        'Burst Lightning',
        'Grizzly Bears',
      ],
      1: [
        'Gladecover Scout',
        'Craw Wurm',
        'Elephant Ambush',
        'Oakenform',
        'Naturalize',
        'Shock',
        'Firebrand Archer',
        'Balduvian Barbarians',
      ],
    }),
  },
];
