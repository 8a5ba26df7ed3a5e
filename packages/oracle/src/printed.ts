import { isManaSymbols } from '@uhrwerk/engine';
import { type Ability, defineFace, type Face, parseTypeLine } from '@uhrwerk/engine/cards';
import { hasNode } from './language/index.ts';
import type { FaceRecord } from './record.ts';

/** Subtypes that bring rules of their own, which the engine does not have. */
const UNSUPPORTED_SUBTYPES = ['Attraction', 'Contraption'];

/** A face without its abilities, and what else on it the engine cannot honour. */
export function printedFacts(record: FaceRecord): { face: Face; unread: readonly string[] } {
  const { name, mana_cost, type_line, colors, power, toughness, loyalty, defense } = record;
  const hasPlainCost = isManaSymbols(mana_cost);
  const type = knownTypeLine(type_line);
  const face = defineFace({
    name,
    cost: hasPlainCost ? mana_cost : undefined,
    type: type ?? 'Kindred',
    colors,
    size: power === undefined ? undefined : [numberIn(power), numberIn(toughness ?? '')],
    loyalty: loyalty === undefined ? undefined : numberIn(loyalty),
    defense: defense === undefined ? undefined : numberIn(defense),
  });
  const hasPlainType = type !== null && !face.subtypes.some((subtype) => UNSUPPORTED_SUBTYPES.includes(subtype));
  const unread = [
    ...(hasPlainCost ? [] : [mana_cost]),
    ...(hasPlainType ? [] : [type_line]),
    ...[loyalty, defense].filter((number) => number !== undefined && !isNumber(number)),
  ];
  return { face, unread: unread as string[] };
}

function knownTypeLine(line: string): string | null {
  const current = line.replace(/\bTribal\b/, 'Kindred');
  try {
    parseTypeLine(current);
    return current;
  } catch {
    return null;
  }
}

const isNumber = (printed: string): boolean => /^[+-]?\d{1,9}$/.test(printed);

/** An undetermined `*` is 0 (208.2a), so `1+*` is 1. */
const numberIn = (printed: string): number => Number(/^[+-]?\d{1,9}/.exec(printed)?.[0] ?? 0);

/** A size such as `*` needs an ability that says what it is (208.2). */
export function undefinedSize({ power, toughness }: FaceRecord, abilities: readonly Ability[]): string[] {
  if (power === undefined || (isNumber(power) && isNumber(toughness ?? ''))) return [];
  return hasNode(abilities, ({ kind }) => kind === 'defineSize' || kind === 'enterAs') ? [] : [`${power}/${toughness}`];
}
