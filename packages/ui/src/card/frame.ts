import { BASIC_LAND_TYPES, type Card, type CardSource, type Face } from '@uhrwerk/engine';
import { starterCardText } from '../text/cards/index.ts';
import { type Locale, TYPES, translate } from '../text/index.ts';
import { subtypeName } from '../text/subtypes.ts';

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
  return subtypes.length > 0
    ? `${main} — ${subtypes.map((subtype) => subtypeName(locale, subtype)).join(locale === 'de' ? ', ' : ' ')}`
    : main;
}

export const sizeOf = ({ types, power, toughness }: Face): string | null =>
  types.includes('creature') ? `${power ?? '*'}/${toughness ?? '*'}` : null;

export const keywordsOf = ({ abilities }: Face): string[] => [
  ...new Set(abilities.flatMap((ability) => ('keyword' in ability && ability.keyword) || [])),
];

/** The card that a face is on. A token's name is no card's. */
export function cardWith(cards: CardSource, { name }: Face): Card | undefined {
  const match = cards.find(name);
  return match.kind === 'found' && match.card.faces.some((face) => face.name === name) ? match.card : undefined;
}

/** A face's text, in our own words for a starter card, and the parts of it that the engine does not enforce. */
export function textOf(locale: Locale, cards: CardSource, face: Face) {
  const card = cardWith(cards, face);
  const printed = card && cards.record?.(card.name)?.card_faces.find(({ name }) => name === face.name)?.oracle_text;
  const ours = starterCardText(face.name, locale);
  const lines = ours.length > 0 || !printed ? ours : printed.split('\n');
  return { lines, unread: card?.unread ?? [] };
}

/** The card's lines that begin with a bullet, or with the plus of a mode that has a cost. */
export const modeTexts = (locale: Locale, cards: CardSource, face: Face): string[] =>
  textOf(locale, cards, face)
    .lines.flatMap((text) => text.split('\n'))
    .flatMap((line) => (/^[•+] /.test(line) ? [line.slice(2)] : []));
