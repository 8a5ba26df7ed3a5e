import { type LineReading, readCard } from './compile.ts';
import type { CardRecord } from './record.ts';

type Subject = 'effect' | 'trigger' | 'static' | 'keyword' | 'cost' | 'card';

interface Share {
  readonly total: number;
  readonly automated: number;
}

export interface UnreadPhrase {
  /** The words at which reading stopped, or why they made no sense. */
  readonly phrase: string;
  readonly subject: Subject;
  /** The cards that it holds back. A card with two unread paragraphs counts half for each. */
  readonly cards: number;
  /** The same for Pauper cards. */
  readonly pauper: number;
  /** The name of one such card. */
  readonly example: string;
}

export interface Coverage {
  readonly all: Share;
  /** The cards that were ever printed at common. */
  readonly pauper: Share;
  /** Those that hold back the most cards first. */
  readonly unread: readonly UnreadPhrase[];
}

export function coverage(records: Iterable<CardRecord>): Coverage {
  const all = { total: 0, automated: 0 };
  const pauper = { total: 0, automated: 0 };
  const phrases = new Map<string, UnreadPhrase>();
  for (const record of records) {
    const unread = readCard(record)
      .faces.flat()
      .filter((line) => line.stop);
    for (const share of record.pauper ? [all, pauper] : [all]) {
      share.total++;
      if (unread.length === 0) share.automated++;
    }
    for (const line of unread) {
      const { phrase, subject } = obstacleIn(line, record);
      const known = phrases.get(subject + phrase) ?? { phrase, subject, cards: 0, pauper: 0, example: record.name };
      const weight = 1 / unread.length;
      const more = { cards: known.cards + weight, pauper: known.pauper + (record.pauper ? weight : 0) };
      phrases.set(subject + phrase, { ...known, ...more });
    }
  }
  return { all, pauper, unread: [...phrases.values()].sort((a, b) => b.cards - a.cards) };
}

/** What keeps a paragraph from being read. The subject is a guess from its shape. */
export function obstacleIn({ stop }: LineReading, record: CardRecord): Pick<UnreadPhrase, 'phrase' | 'subject'> {
  const { words = [], at = 0, reason } = stop ?? {};
  const around = words.slice(Math.max(0, at - 1), at + 3).map(generalized);
  return { phrase: reason ?? around.join(' '), subject: subjectOf(words, at, record) };
}

const generalized = (word: string): string =>
  word.startsWith('{') ? '{M}' : word.toLowerCase().replace(/\d+|^(?:two|three|four|five)$/g, 'N');

function subjectOf(words: readonly string[], at: number, { card_faces }: CardRecord): Subject {
  const text = words.join(' ');
  const colon = words.indexOf(':');
  if (words.length === 0) return 'card';
  if (/^(?:When|Whenever|At)\b/.test(text)) return at <= words.indexOf(',') ? 'trigger' : 'effect';
  if (/^[IVX]+\b.* —/.test(text)) return at < words.indexOf('—') ? 'static' : 'effect';
  if (colon >= 0 && !words.slice(0, colon).includes('"'))
    return at <= colon || words.slice(0, at + 1).includes('Activate') ? 'cost' : 'effect';
  if (/\b(?:additional cost|to cast|to activate|rather than pay)\b|^Cast ~ only/.test(text)) return 'cost';
  if (at <= 1 && (words.length <= 4 || words.slice(1, 3).includes('—'))) return 'keyword';
  return card_faces.some((face) => /Instant|Sorcery/.test(face.type_line)) ? 'effect' : 'static';
}
