import type { Card, CardSource } from '@uhrwerk/engine';
import { type Deck, sizeOf } from './deck.ts';

export const RARITIES = ['common', 'uncommon', 'rare', 'mythic'] as const;

export interface DeckRules {
  readonly minCards: number;
  readonly maxCopies: number;
  readonly maxRarity: (typeof RARITIES)[number];
}

/** As the game reports of the format's authors show it. */
export const COMMON_HIGHLANDER: DeckRules = { minCards: 200, maxCopies: 1, maxRarity: 'uncommon' };

export type Violation =
  | { readonly kind: 'tooFew'; readonly count: number; readonly limit: number }
  | { readonly kind: 'copies'; readonly name: string; readonly count: number; readonly limit: number }
  | { readonly kind: 'rarity'; readonly name: string; readonly rarity: string };

export interface DeckCheck {
  /** Of the main deck, with its unknown cards. */
  readonly size: number;
  readonly violations: readonly Violation[];
  /** The cards whose rarity no source has given. */
  readonly unrated: readonly string[];
  /** The cards with text that the engine does not enforce. */
  readonly needJudge: readonly string[];
}

/** Checks the main deck: the format has no sideboard. */
export function checkDeck({ main, unknown }: Deck, cards: CardSource, rules = COMMON_HIGHLANDER): DeckCheck {
  const size = unknown.reduce((sum, { board, count }) => sum + (board === 'main' ? count : 0), sizeOf(main));
  const violations: Violation[] = size < rules.minCards ? [{ kind: 'tooFew', count: size, limit: rules.minCards }] : [];
  const allowed: readonly string[] = RARITIES.slice(0, RARITIES.indexOf(rules.maxRarity) + 1);
  const unrated: string[] = [];
  const needJudge: string[] = [];
  for (const [name, count] of main) {
    const card = cards.get(name);
    if (card?.unread.length) needJudge.push(name);
    if (card && isBasicLand(card)) continue;
    const isUnlimited = card?.faces[0].abilities.some(({ keyword }) => keyword === 'any number');
    if (count > rules.maxCopies && !isUnlimited)
      violations.push({ kind: 'copies', name, count, limit: rules.maxCopies });
    if (rules.maxRarity === 'mythic') continue;
    const record = cards.record?.(name);
    const rarity = record?.pauper ? 'common' : record?.rarity;
    if (rarity === undefined) unrated.push(name);
    else if (!allowed.includes(rarity)) violations.push({ kind: 'rarity', name, rarity });
  }
  return { size, violations, unrated, needJudge };
}

const isBasicLand = ({ faces: [front] }: Card): boolean => front.supertypes.includes('basic');
