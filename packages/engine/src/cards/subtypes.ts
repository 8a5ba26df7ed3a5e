import type { Face } from './card.ts';
import { CREATURE_TYPES } from './creature-types.ts';
import type { CardType } from './terms.ts';

/** 205.3. */
const NONCREATURE_SUBTYPES = {
  artifact:
    'Attraction Blood Bobblehead Book Clue Contraption Equipment Food Fortification Gold Incubator Infinity Junk Lander Map Mutagen Powerstone Spacecraft Stone Treasure Vehicle',
  enchantment: 'Aura Background Cartouche Case Class Curse Role Room Rune Saga Shard Shrine',
  land: "Cave Desert Forest Gate Island Lair Locus Mine Mountain Plains Planet Power-Plant Sphere Swamp Tower Town Urza's",
  instant: 'Adventure Arcane Lesson Omen Trap',
  battle: 'Siege',
  planeswalker: `
    Ajani Aminatou Angrath Arlinn Ashiok Bahamut Basri Bolas Calix Chandra Comet Dack Dakkon Daretti Davriel Dellian
    Dihada Domri Dovin Ellywick Elminster Elspeth Estrid Freyalise Garruk Gideon Grist Guff Huatli Jace Jared Jaya
    Jeska Kaito Karn Kasmina Kaya Kiora Koth Liliana Lolth Lukka Minsc Mordenkainen Nahiri Narset Niko Nissa Nixilis
    Oko Quintorius Ral Rowan Saheeli Samut Sarkhan Serra Sivitri Sorin Szat Tamiyo Tasha Teferi Teyo Tezzeret Tibalt
    Tyvar Ugin Urza Venser Vivien Vraska Vronos Will Windgrace Wrenn Xenagos Yanggu Yanling Zariel`,
} as const;

const OWNERS = new Map(
  Object.entries(NONCREATURE_SUBTYPES).flatMap(([type, names]) =>
    names
      .trim()
      .split(/\s+/)
      .map((name) => [name, type as CardType]),
  ),
);

/** The card type that a subtype belongs to. */
export const subtypeOwner = (subtype: string): CardType => OWNERS.get(subtype) ?? 'creature';

/** Stands among an object's subtypes for all creature types at once (702.73a). */
export const EVERY_CREATURE_TYPE = '*';

export const hasSubtype = ({ subtypes }: Pick<Face, 'subtypes'>, subtype: string): boolean =>
  subtypes.includes(subtype) || (subtypes.includes(EVERY_CREATURE_TYPE) && subtypeOwner(subtype) === 'creature');

export const SUBTYPES: readonly string[] = [...CREATURE_TYPES, ...OWNERS.keys()];
