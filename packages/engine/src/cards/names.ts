import { distance } from 'fastest-levenshtein';

/** What is left of a name when case, accents, punctuation and the spelling of `//` don't matter. */
export const foldName = (name: string): string =>
  name
    .replace(/['’‘`´ʼ"“”„]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|\p{Cf}/gu, '')
    .replaceAll('ß', 'ss')
    .replaceAll('æ', 'ae')
    .replace(/[\s,.:!?\p{Pd}]+/gu, ' ')
    .replace(/ ?\/+ ?/g, '/')
    .trim();

/** Without an umlaut key, Germans type "Paradiesvoegel". */
export const spellOutUmlauts = (name: string): string => name.normalize('NFD').replace(/([aou])\u0308/gi, '$1e');

const lettersOf = (key: string): string => [...key].sort().join('');

/** Two letters that changed places are one slip, though they take two edits. */
export function mistakesBetween(key: string, other: string): number {
  const edits = distance(key, other);
  return edits === 2 && lettersOf(key) === lettersOf(other) ? 1 : edits;
}

/** The keys that are a few typing mistakes away from `key`, closest first. All are folded already. */
export function nearestKeys(key: string, keys: Iterable<string>, limit: number): string[] {
  const tolerance = Math.max(2, Math.floor(key.length * 0.4));
  const near: { key: string; mistakes: number }[] = [];
  for (const other of keys) {
    // The first words of a long name, such as "Thalia", are as good a hint as one slip.
    const isShortForm = other.startsWith(key) && other[key.length] === ' ';
    if (!isShortForm && Math.abs(other.length - key.length) > tolerance) continue;
    const mistakes = isShortForm ? 1 : mistakesBetween(key, other);
    if (mistakes <= tolerance) near.push({ key: other, mistakes });
  }
  return near
    .sort((a, b) => a.mistakes - b.mistakes)
    .slice(0, limit)
    .map((entry) => entry.key);
}

export const SUGGESTIONS = 3;

/** What somebody who typed `text` may have meant, closest first. Empty if nothing comes near. */
export function nearest(text: string, names: Iterable<string>, limit = SUGGESTIONS): string[] {
  const byKey = new Map(Array.from(names, (name) => [foldName(name), name]));
  return nearestKeys(foldName(text), byKey.keys(), limit).flatMap((key) => byKey.get(key) ?? []);
}
