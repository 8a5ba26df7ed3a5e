import type { CardSource, NameMatch } from '@uhrwerk/engine';
import { readCsv } from './csv.ts';
import { DECK_LIMITS, type Decklist, type Entry, emptyList, type Fault, type Note, remark } from './decklist.ts';
import { readText } from './text.ts';
import { readXml } from './xml.ts';

/** From `Card.name` to how many, in the order of the list. */
export type Counts = ReadonlyMap<string, number>;

export interface UnknownCard extends Entry {
  /** The cards that share this name or, if there are none, those that come near it. */
  readonly candidates: readonly string[];
  readonly isAmbiguous: boolean;
}

/** Every line of a list is a card of `main` or `sideboard`, unknown, a fault, a note, a heading or a comment. */
export interface Deck {
  readonly title: string | null;
  readonly main: Counts;
  readonly sideboard: Counts;
  readonly unknown: readonly UnknownCard[];
  readonly faults: readonly Fault[];
  readonly notes: readonly Note[];
}

/** Each takes a look at every card's name. */
const NAMES_WITH_SUGGESTIONS = 20;

export const sizeOf = (counts: Counts): number => [...counts.values()].reduce((sum, count) => sum + count, 0);

/** Reads a decklist in any format that docs/decks.md names. It never throws. */
export function readDeck(text: string, cards: CardSource): Deck {
  const matches = new Map<string, NameMatch>();
  function find(name: string): NameMatch {
    const match = matches.get(name) ?? cards.find(name);
    matches.set(name, match);
    return match;
  }
  const { title, entries, faults, notes } = readList(text, (name) => find(name).kind !== 'unknown');

  const boards = { main: new Map<string, number>(), sideboard: new Map<string, number>() };
  const unknown: UnknownCard[] = [];
  let size = 0;
  for (const entry of entries) {
    const { line, name, count, board } = entry;
    size += count;
    if (size > DECK_LIMITS.cards) {
      faults.push(remark('tooLarge', line, name));
      break;
    }
    if (board === 'aside' || count === 0) {
      notes.push(remark('aside', line, `${count} ${name}`));
      continue;
    }
    const match = find(name);
    if (match.kind === 'found') boards[board].set(match.card.name, (boards[board].get(match.card.name) ?? 0) + count);
    else if (match.kind === 'ambiguous') unknown.push({ ...entry, candidates: match.candidates, isAmbiguous: true });
    else {
      const candidates = unknown.length < NAMES_WITH_SUGGESTIONS ? match.suggestions : [];
      unknown.push({ ...entry, candidates, isAmbiguous: false });
    }
  }
  return { title, ...boards, unknown, faults, notes };
}

function readList(typed: string, isCard: (name: string) => boolean): Decklist {
  const refused = (kind: Fault['kind']) => ({ ...emptyList(), faults: [remark(kind, 1, '')] });
  if (typed.length > DECK_LIMITS.characters) return refused('tooLarge');
  if (typed.includes('\0')) return refused('notText');
  // Invisible characters come with a byte order mark and with text copied from the web, and fences from a chat.
  const text = typed
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/\p{Cf}/gu, '')
    .replace(/^```\w*$/gm, '');
  if (text.split('\n', DECK_LIMITS.lines + 1).length > DECK_LIMITS.lines) return refused('tooLarge');
  if (/^\s*<[?!\w]/.test(text)) return readXml(text);
  return readCsv(text) ?? readText(text, isCard);
}
