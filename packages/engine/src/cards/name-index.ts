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
  /** Where cards share a name the lowest wins: English before translated, then a whole card before a face. */
  readonly rank: number;
}

const faceNames = (name: string): string[] => (name.includes(' // ') ? name.split(' // ') : []);

/** Finds cards by name without knowing anything else about them. */
export class NameIndex {
  readonly #meanings = new Map<string, Meaning[]>();
  #sortedKeys: string[] | undefined;

  constructor(cards: Iterable<CardNames>) {
    for (const { name, aliases } of cards) {
      this.#addName(name, name, 0);
      // Lists of printed names have `A // B` and also `A` by itself, which still means one face.
      const faces = aliases.flatMap(faceNames);
      for (const alias of aliases) if (!faces.includes(alias)) this.#addName(name, alias, 2);
    }
  }

  /** One for each card that goes by this name. */
  meanings(name: string): readonly Meaning[] {
    const meanings = this.#meanings.get(foldName(name)) ?? [];
    const exact = meanings.filter((meaning) => meaning.spelling === name);
    return exact.length > 0 ? exact : meanings;
  }

  suggestions(name: string): string[] {
    return this.#spellings(nearestKeys(foldName(name), this.#meanings.keys(), SUGGESTIONS));
  }

  search(text: string, limit: number): string[] {
    const typed = foldName(text);
    this.#sortedKeys ??= [...this.#meanings.keys()].sort();
    const beginning: string[] = [];
    const containing: string[] = [];
    // Twice the limit, because a name with an umlaut has two keys.
    for (const key of this.#sortedKeys) {
      const position = key.indexOf(typed);
      if (position === 0 && beginning.push(key) >= 2 * limit) break;
      if (position > 0 && containing.length < 2 * limit) containing.push(key);
    }
    return this.#spellings([...beginning, ...containing]).slice(0, limit);
  }

  #spellings(keys: readonly string[]): string[] {
    return [...new Set(keys.flatMap((key) => this.#meanings.get(key) ?? []).map((meaning) => meaning.spelling))];
  }

  #addName(card: string, spelling: string, rank: number): void {
    this.#addMeaning({ card, face: null, spelling, rank });
    for (const [face, name] of faceNames(spelling).entries()) {
      this.#addMeaning({ card, face, spelling: name, rank: rank + 1 });
    }
  }

  #addMeaning(meaning: Meaning): void {
    this.#file(foldName(meaning.spelling), meaning);
    if (/[äöü]/i.test(meaning.spelling)) this.#file(foldName(spellOutUmlauts(meaning.spelling)), meaning);
  }

  #file(key: string, meaning: Meaning): void {
    const rivals = this.#meanings.get(key);
    const best = rivals?.[0]?.rank ?? Number.POSITIVE_INFINITY;
    if (meaning.rank < best) this.#meanings.set(key, [meaning]);
    else if (meaning.rank === best && rivals?.every((rival) => rival.card !== meaning.card)) rivals.push(meaning);
  }
}
