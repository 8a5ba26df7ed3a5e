import type { Face } from '@uhrwerk/engine/cards';
import { subtypeNamed } from '../nouns/index.ts';

/** One ability's worth of rules text: a paragraph with its bullets. */
export interface Paragraph {
  /** As printed. */
  readonly printed: string;
  /** As the grammar reads it. Empty if there is only reminder text. */
  readonly text: string;
}

/** An ability that one in quotation marks grants in turn. */
const INNER_QUOTE = /(?<= )'([A-Z{][^"]*?)\.'(?=")/g;

const REMINDER = /\s?\([^()]*\)/g;

/** Ability words (207.2c) and flavor words (207.2d) mean nothing. */
const LABEL = /^(• )?([\p{Lu}\d.][^—:"•{}]{0,60}) — (?=\S)/u;
/** What stands before a dash and does mean something: chapters, modes, results of a die, and keywords. */
const MEANINGFUL_LABEL =
  /^(?:[IVX]+(?:, [IVX]+)*|\d+|Boast|Companion|Exhaust|Forecast|Max speed|Power-up|Solved|To solve|Visit|Prize|∞)$|choose|\. /i;

const ITSELF =
  /\b[Tt]his (?:creature|artifact|enchantment|land|planeswalker|battle|permanent|spell|card|token|Aura|Equipment|Vehicle|Saga|Siege|Class|Case|Spacecraft|Mount|Fortification|Room|emblem)\b/g;

/**
 * The object itself becomes `~`, sentences are separated by full stops and the last has none.
 * Within quotation marks the card's name means the card that grants the ability (201.5a), and becomes `^`.
 */
export function paragraphsOf(oracleText: string, face: Face): Paragraph[] {
  const names = namesOf(face);
  return oracleText
    .split(/\r?\n(?![•+] )/)
    .filter((printed) => printed.trim() !== '')
    .map((printed) => ({ printed, text: normalize(printed, names) }));
}

function normalize(printed: string, names: readonly string[]): string {
  return printed
    .replace(/[’‘]/g, "'")
    .replace(/[“”]/g, '"')
    .replaceAll('−', '-')
    .replace(/^(\p{Lu}\p{Ll}+) - (?=\p{Lu})/u, '$1 — ')
    .replace(REMINDER, '')
    .replace(INNER_QUOTE, '‹$1›')
    .split('"')
    .map((part, index) => names.reduce((text, name) => replaceName(text, name, index % 2 === 0 ? '~' : '^'), part))
    .join('"')
    .split(/\r?\n/)
    .map((line) => withoutLabel(line.trim()))
    .join(' ')
    .replace(ITSELF, '~')
    .replace(/\."(?=$| [A-Z•~])/g, '".')
    .replaceAll('."', '"')
    .replaceAll(',"', '",')
    .replace(/\.(?= [•+] |$)/g, '');
}

const withoutLabel = (line: string): string =>
  line.replace(LABEL, (whole, bullet = '', label: string) => (MEANINGFUL_LABEL.test(label) ? whole : bullet));

/** A legend also goes by the first part of its name (201.5c). */
function namesOf({ name, supertypes, types, subtypes }: Face): string[] {
  const whole = name.replace(/[’‘]/g, "'");
  if (!supertypes.includes('legendary')) return whole ? [whole] : [];
  const parts = [whole.split(/,| the | of /)[0], /^\p{L}{3,}(?= )/u.exec(whole)?.[0]];
  return [whole, ...parts].filter(
    (part) => part && part !== 'The' && (types.includes('planeswalker') || !subtypes.includes(part)),
  ) as string[];
}

const WITHIN_WORD = /[\w-]/;

/** A name may also be a subtype: "a Jace planeswalker", "target Assembly-Worker creature". */
const isTypeAt = (text: string, at: number, name: string): boolean =>
  subtypeNamed(name) !== undefined &&
  (/\b(?:an?|another|other|target|each|attacking) $/i.test(text.slice(0, at)) ||
    /^ (?:planeswalker|creature|card)/.test(text.slice(at + name.length)));

const replaceName = (text: string, name: string, mark: string): string =>
  text.replaceAll(name, (_, at: number) =>
    WITHIN_WORD.test(text.charAt(at - 1) + text.charAt(at + name.length)) || isTypeAt(text, at, name) ? name : mark,
  );
