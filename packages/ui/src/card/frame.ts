import { BASIC_LAND_TYPES, type CardSource, type Face } from '@uhrwerk/engine';
import { starterCardText } from '../text/cards/index.ts';
import { type Locale, TYPES, translate } from '../text/index.ts';

const LAND_COLORS: Readonly<Record<string, string>> = BASIC_LAND_TYPES;

/** A colour's letter, `gold`, `land` or `plain`. */
export function frameOf({ colors, types, subtypes }: Face): string {
  if (colors.length > 0) return colors.length > 1 ? 'gold' : (colors[0] as string);
  if (!types.includes('land')) return 'plain';
  const [only, second] = subtypes.flatMap((subtype) => LAND_COLORS[subtype] ?? []);
  return only && !second ? only : 'land';
}

export function typeLine(locale: Locale, { supertypes, types, subtypes }: Face): string {
  const main = [...supertypes, ...types].map((type) => translate(locale, TYPES[type])).join(' ');
  return subtypes.length > 0 ? `${main} — ${subtypes.join(' ')}` : main;
}

export const sizeOf = ({ types, power, toughness }: Face): string | null =>
  types.includes('creature') ? `${power ?? '*'}/${toughness ?? '*'}` : null;

export const keywordsOf = ({ abilities }: Face): string[] => [
  ...new Set(abilities.flatMap((ability) => ('keyword' in ability && ability.keyword) || [])),
];

/** Our own wording of a card, and the text that the engine does not enforce. */
export function textOf(locale: Locale, cards: CardSource, { name }: Face) {
  return { lines: starterCardText(name, locale), unread: cards.get(name)?.unread ?? [] };
}

/** The card's lines that begin with a bullet. */
export const modeTexts = (locale: Locale, { name }: Face): string[] =>
  starterCardText(name, locale)
    .flatMap((text) => text.split('\n'))
    .flatMap((line) => (line.startsWith('• ') ? [line.slice(2)] : []));
