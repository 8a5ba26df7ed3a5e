import { colorsOfMana, isManaSymbols } from '../mana/symbols.ts';
import type { Ability } from './abilities.ts';
import type { Card, Face } from './card.ts';
import { EVERY_CREATURE_TYPE } from './subtypes.ts';
import { CARD_TYPES, COLORS, type Color, type ManaSymbols, SUPERTYPES } from './terms.ts';

/** One printed ability. Some keywords stand for several. */
export type PrintedAbility = Ability | readonly Ability[];

export interface FaceFacts {
  readonly name: string;
  readonly german?: string;
  readonly cost?: ManaSymbols;
  /** As printed: `Legendary Creature — Human Wizard`. */
  readonly type: string;
  /** The default is the colours of the cost (202.2). */
  readonly colors?: readonly Color[];
  readonly size?: readonly [power: number, toughness: number];
  readonly loyalty?: number;
  readonly defense?: number;
  /** Without the mana abilities of basic land types, which the rules supply (305.6). */
  readonly abilities?: readonly PrintedAbility[];
}

export interface MultiFaceFacts {
  readonly layout: Exclude<Card['layout'], 'normal'>;
  readonly faces: readonly [FaceFacts, FaceFacts, ...FaceFacts[]];
}

export type CardFacts = (FaceFacts | MultiFaceFacts) & { readonly unread?: readonly string[] };

/** "Time Lord" is the one subtype of two words (205.3m). */
const SUBTYPE = /Time Lord|\S+/g;

export function parseTypeLine(line: string): Pick<Face, 'supertypes' | 'types' | 'subtypes'> {
  const [left = '', right = ''] = line.split(/\s[—–-]\s/);
  const words = left.trim().toLowerCase().split(/\s+/);
  const supertypes = SUPERTYPES.filter((type) => words.includes(type));
  const types = words.flatMap((word) => CARD_TYPES.filter((type) => type === word));
  if (types.length === 0 || supertypes.length + types.length < words.length) {
    throw new Error(`Not a type line: ${line}`);
  }
  return { supertypes, types, subtypes: right.match(SUBTYPE) ?? [] };
}

/** Every face gets every key, in one order, so that the rules see one shape of object. */
export function defineFace(facts: FaceFacts): Face {
  const { cost, colors } = facts;
  if (cost && !isManaSymbols(cost)) throw new Error(`Not a mana cost: ${cost} (${facts.name})`);
  const { supertypes, types, subtypes } = parseTypeLine(facts.type);
  return withDefiningAbilities({
    name: facts.name,
    manaCost: cost || null,
    colors: colors ? COLORS.filter((color) => colors.includes(color)) : colorsOfMana(cost ?? ''),
    supertypes,
    types,
    subtypes,
    abilities: facts.abilities?.flat() ?? [],
    power: facts.size?.[0] ?? null,
    toughness: facts.size?.[1] ?? null,
    loyalty: facts.loyalty ?? null,
    defense: facts.defense ?? null,
  });
}

/** Changeling and devoid work everywhere, before any other effect (604.3), so they are part of the face. */
export function withDefiningAbilities(face: Face): Face {
  const has = (name: string) => face.abilities.some(({ keyword }) => keyword === name);
  const subtypes = has('changeling') ? [...new Set([...face.subtypes, EVERY_CREATURE_TYPE])] : face.subtypes;
  return { ...face, subtypes, colors: has('devoid') ? [] : face.colors };
}

export function defineCard(facts: CardFacts): Card {
  const faces = 'faces' in facts ? facts.faces : ([facts] as const);
  const [front, ...others] = faces;
  return {
    name: faces.map((face) => face.name).join(' // '),
    layout: 'faces' in facts ? facts.layout : 'normal',
    faces: [defineFace(front), ...others.map(defineFace)],
    german: faces.some((face) => face.german) ? faces.map((face) => face.german ?? face.name) : [],
    unread: facts.unread ?? [],
  };
}

/** A token without a name of its own goes by its subtypes. */
export const defineToken = (facts: Omit<FaceFacts, 'name'> & { readonly name?: string }): Face =>
  defineFace({ ...facts, name: facts.name ?? parseTypeLine(facts.type).subtypes.join(' ') });
