import { foldName, nearestKeys, SUGGESTIONS, spellOutUmlauts } from './names.ts';

/** The names of one card, each written `A // B` if it has several faces. */
export interface CardNames {
  /** `Card.name`. */
  readonly name: string;
  /** What it is called in other languages and on other printings. */
  readonly aliases: readonly string[];
}

export interface Meaning {
  readonly card: string;
  readonly face: number | null;
  /** The name as it is printed. */
  readonly spelling: string;
}

/** Every name of every card, as plain data that can be stored. A row is one place in each list. */
export interface NameTable {
  /** Folded, in order, and repeated where cards share one. */
  readonly keys: readonly string[];
  readonly cards: readonly string[];
  readonly faces: readonly (number | null)[];
  /** Empty where it is the card's name. */
  readonly spellings: readonly string[];
}

/** Where cards share a name the lowest rank wins: English before translated, then a whole card before a face. */
type Ranked = Meaning & { readonly rank: number };

const faceNames = (name: string): string[] => (name.includes(' // ') ? name.split(' // ') : []);

export function nameTable(cards: Iterable<CardNames>): NameTable {
  const byKey = new Map<string, Ranked[]>();
  function file(key: string, meaning: Ranked): void {
    const rivals = byKey.get(key);
    const best = rivals?.[0]?.rank ?? Number.POSITIVE_INFINITY;
    if (meaning.rank < best) byKey.set(key, [meaning]);
    else if (meaning.rank === best && rivals?.every((rival) => rival.card !== meaning.card)) rivals.push(meaning);
  }
  function addMeaning(meaning: Ranked): void {
    file(foldName(meaning.spelling), meaning);
    if (/[äöü]/i.test(meaning.spelling)) file(foldName(spellOutUmlauts(meaning.spelling)), meaning);
  }
  function addName(card: string, spelling: string, rank: number): void {
    addMeaning({ card, face: null, spelling, rank });
    for (const [face, name] of faceNames(spelling).entries())
      addMeaning({ card, face, spelling: name, rank: rank + 1 });
  }

  for (const { name, aliases } of cards) {
    addName(name, name, 0);
    // Lists of printed names have `A // B` and also `A` by itself, which still means one face.
    const faces = new Set(aliases.flatMap(faceNames));
    for (const alias of aliases) if (!faces.has(alias)) addName(name, alias, 2);
  }

  const table = {
    keys: [] as string[],
    cards: [] as string[],
    faces: [] as Meaning['face'][],
    spellings: [] as string[],
  };
  for (const key of [...byKey.keys()].sort()) {
    for (const { card, face, spelling } of byKey.get(key) ?? []) {
      table.keys.push(key);
      table.cards.push(card);
      table.faces.push(face);
      table.spellings.push(spelling === card ? '' : spelling);
    }
  }
  return table;
}

/** Finds cards by name without knowing anything else about them. */
export class NameIndex {
  readonly #table: NameTable;
  /** A key a line. One search through this is many times quicker than one through each key. */
  #lines: string | undefined;

  constructor(table: NameTable) {
    this.#table = table;
  }

  /** One for each card that goes by this name. */
  meanings(name: string): readonly Meaning[] {
    const meanings = this.#meaningsOf(foldName(name));
    const exact = meanings.filter((meaning) => meaning.spelling === name);
    return exact.length > 0 ? exact : meanings;
  }

  suggestions(name: string): string[] {
    const keys = nearestKeys(foldName(name), this.#table.keys, SUGGESTIONS);
    return [...new Set(keys.flatMap((key) => this.#meaningsOf(key)).map(({ spelling }) => spelling))];
  }

  search(text: string, limit: number): string[] {
    const { keys } = this.#table;
    const typed = foldName(text);
    const found = new Set<string>();
    for (let row = this.#firstRowFrom(typed); found.size < limit && keys[row]?.startsWith(typed); row++) {
      found.add(this.#meaningAt(row).spelling);
    }
    const words = typed.split(' ');
    const longest = words.reduce((best, word) => (word.length > best.length ? word : best));
    for (const key of found.size < limit ? this.#keysWith(longest) : []) {
      if (!words.every((word) => key.includes(word))) continue;
      for (const { spelling } of this.#meaningsOf(key)) found.add(spelling);
      if (found.size >= limit) break;
    }
    return [...found].slice(0, limit);
  }

  *#keysWith(word: string): Generator<string> {
    this.#lines ??= `${this.#table.keys.join('\n')}\n`;
    const lines = this.#lines;
    for (let at = word === '' ? -1 : lines.indexOf(word); at >= 0;) {
      const end = lines.indexOf('\n', at);
      yield lines.slice(lines.lastIndexOf('\n', at) + 1, end);
      at = lines.indexOf(word, end);
    }
  }

  #meaningsOf(key: string): Meaning[] {
    const meanings: Meaning[] = [];
    for (let row = this.#firstRowFrom(key); this.#table.keys[row] === key; row++) meanings.push(this.#meaningAt(row));
    return meanings;
  }

  #meaningAt(row: number): Meaning {
    const { cards, faces, spellings } = this.#table;
    const card = cards[row] ?? '';
    return { card, face: faces[row] ?? null, spelling: spellings[row] || card };
  }

  #firstRowFrom(key: string): number {
    const { keys } = this.#table;
    let [low, high] = [0, keys.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((keys[middle] ?? '') < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
