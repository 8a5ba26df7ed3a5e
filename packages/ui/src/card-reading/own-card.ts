import { type CardRecord, isManaSymbols } from '@uhrwerk/engine';
import { parseTypeLine } from '@uhrwerk/engine/cards';
import { fromScryfall } from '@uhrwerk/oracle';
import { type Message, msg } from '../text/index.ts';

/** A card as it is typed into the form. */
export interface Draft {
  readonly name: string;
  readonly cost: string;
  readonly type: string;
  /** `2/3`, or a loyalty or defense. */
  readonly size: string;
  readonly text: string;
}

export type Slips = Partial<Record<keyof Draft, Message>>;

export const BLANK: Draft = { name: '', cost: '', type: '', size: '', text: '' };

const SLIPS = {
  name: msg(
    'The card needs a name with a letter in it, and without “//”.',
    'Die Karte braucht einen Namen mit einem Buchstaben und ohne „//“.',
  ),
  taken: msg('Another card has this name.', 'Eine andere Karte heißt schon so.'),
  cost: msg(
    "Write a cost as 2RR or as '{2}{R}{R}', with numbers below 100.",
    "Schreibe Kosten als 2RR oder als '{2}{R}{R}', mit Zahlen unter 100.",
  ),
  type: msg(
    'Write a type such as “Instant” or “Creature - Bear”.',
    'Schreibe den Typ auf Englisch, etwa „Instant“ oder „Creature - Bear“.',
  ),
  powerAndToughness: msg('Write power and toughness as 2/3.', 'Schreibe Stärke und Widerstandskraft als 2/3.'),
  number: msg('This type needs one number, such as 4.', 'Dieser Typ braucht eine Zahl, etwa 4.'),
};

/** `2rr` and `1 W/U` become symbols in braces. */
const costOf = (typed: string): string =>
  typed
    .toUpperCase()
    .replace(/\{[^{}]*\}|(?:\d+|[A-Z])(?:\/[A-Z])*/g, (symbol) => (symbol.startsWith('{') ? symbol : `{${symbol}}`))
    .replace(/\s/g, '');

const typeOf = (typed: string): string =>
  typed
    .trim()
    .replace(/\s*[—–]\s*|\s*-+\s+|\s+-+\s*/, ' — ')
    .replace(/(?<=^|\s)\p{Ll}/gu, (letter) => letter.toUpperCase());

function typesIn(line: string): readonly string[] | undefined {
  try {
    const { types, subtypes } = parseTypeLine(line);
    return [...types, ...subtypes];
  } catch {
    return undefined;
  }
}

/** The record of what has been typed, and what keeps it from being a card. */
export function readDraft(draft: Draft, isTaken: (name: string) => boolean): { record: CardRecord; slips: Slips } {
  const [name, mana_cost, type_line] = [draft.name.replace(/\s+/g, ' ').trim(), costOf(draft.cost), typeOf(draft.type)];
  const types = typesIn(type_line);
  const [, power, toughness] = /^([\d*+-]{1,6})\/([\d*+-]{1,6})$/.exec(draft.size.replace(/\s/g, '')) ?? [];
  const number = /^\d{1,6}$/.exec(draft.size.trim())?.[0];
  const counted = types?.includes('planeswalker') ? 'loyalty' : types?.includes('battle') ? 'defense' : undefined;
  const needsSize = !counted && (draft.size.trim() !== '' || types?.includes('creature') || types?.includes('Vehicle'));
  const slips: Slips = {
    ...(isTaken(name) && { name: SLIPS.taken }),
    ...((!/\p{L}/u.test(name) || name.includes('//')) && { name: SLIPS.name }),
    ...((!isManaSymbols(mana_cost) || /\d{3}/.test(mana_cost)) && { cost: SLIPS.cost }),
    ...(!types && { type: SLIPS.type }),
    ...(needsSize && !power && { size: SLIPS.powerAndToughness }),
    ...(counted && !number && { size: SLIPS.number }),
  };
  const size = counted ? { [counted]: number } : { power, toughness };
  const oracle_text = draft.text
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n\s*/g, '\n')
    .trim();
  return { record: fromScryfall({ name, mana_cost, type_line, oracle_text, ...size }), slips };
}

export function draftOf({ card_faces: [face] }: CardRecord): Draft {
  const size = face.power === undefined ? (face.loyalty ?? face.defense ?? '') : `${face.power}/${face.toughness}`;
  return { name: face.name, cost: face.mana_cost, type: face.type_line, size, text: face.oracle_text };
}
