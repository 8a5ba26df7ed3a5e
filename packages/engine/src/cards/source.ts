import type { Card, CardSource, NameMatch } from './card.ts';
import { type CardNames, NameIndex, type NameTable, nameTable } from './name-index.ts';
import { foldName, nearest } from './names.ts';

export { type NameTable, nameTable };

/** Suggestions take a look at every name, and most callers only want to know whether it is a card's. */
const unknown = (suggest: () => readonly string[]): NameMatch => ({
  kind: 'unknown',
  get suggestions() {
    return suggest();
  },
});

/** A source that makes its cards on demand. `names` is first called when a name is not an exact English one. */
export function lazyCardSource(get: CardSource['get'], names: () => NameTable): CardSource {
  let built: NameIndex | undefined;
  const index = () => {
    built ??= new NameIndex(names());
    return built;
  };
  return {
    get,
    find(name) {
      const exact = get(name);
      if (exact) return { kind: 'found', card: exact, face: null };
      const meanings = index().meanings(name);
      if (meanings.length > 1) return { kind: 'ambiguous', candidates: meanings.map((meaning) => meaning.card) };
      const [meaning] = meanings;
      const card = meaning && get(meaning.card);
      if (card) return { kind: 'found', card, face: meaning.face };
      return unknown(() => index().suggestions(name));
    },
    search: (text, limit) => index().search(text, limit),
  };
}

const namesOf = ({ name, german }: Card): CardNames => ({
  name,
  aliases: german.length > 0 ? [german.join(' // ')] : [],
});

export function cardSource(cards: readonly Card[]): CardSource {
  const byName = new Map(cards.map((card) => [card.name, card]));
  return lazyCardSource(
    (name) => byName.get(name),
    () => nameTable(cards.map(namesOf)),
  );
}

/** Where several sources have a card, the first one's is used, by whichever source's name it is found. */
export function combineSources(...sources: readonly CardSource[]): CardSource {
  function get(name: string): Card | undefined {
    for (const source of sources) {
      const card = source.get(name);
      if (card) return card;
    }
    return undefined;
  }

  function find(name: string): NameMatch {
    const exact = get(name);
    if (exact) return { kind: 'found', card: exact, face: null };
    const misses: { readonly suggestions: readonly string[] }[] = [];
    for (const source of sources) {
      const match = source.find(name);
      if (match.kind === 'found') return { ...match, card: get(match.card.name) ?? match.card };
      if (match.kind === 'ambiguous') return match;
      misses.push(match);
    }
    return unknown(() =>
      nearest(
        name,
        misses.flatMap(({ suggestions }) => suggestions),
      ),
    );
  }

  function search(text: string, limit: number): string[] {
    const typed = foldName(text);
    const lateness = (name: string) => (foldName(name).startsWith(typed) ? 0 : 1);
    const names = new Set(sources.flatMap((source) => source.search(text, limit)));
    return [...names].sort((a, b) => lateness(a) - lateness(b)).slice(0, limit);
  }

  const record = (name: string) => sources.map((source) => source.record?.(name)).find(Boolean);

  return { get, find, search, record };
}
