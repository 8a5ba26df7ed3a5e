import { PERMANENT_TYPES, subtypeOwner } from '@uhrwerk/engine/cards';

// Which nouns can name the same object.

const isSubtype = (noun: string): boolean => /^[A-Z]/.test(noun);
const typeOf = (noun: string): string => (isSubtype(noun) ? subtypeOwner(noun) : noun);
const isCreatureWord = (noun: string): boolean => typeOf(noun) === 'creature';

/** A Cat is "that creature", and a creature "that permanent". */
export const answersTo = (own: string, noun: string): boolean =>
  typeOf(own) === noun || (noun === 'permanent' && (PERMANENT_TYPES as readonly string[]).includes(typeOf(own)));

/** Nouns that stand only for what has been called by one of these. */
const STRICT = new Map([
  ['copy', []],
  ['ability', ['spell']],
  ['spell', ['ability', 'card']],
  ['token', ['creature']],
  ['source', ['spell', 'creature']],
]);

/** A card or a land may be "that creature" by now, but no ability, Aura or Equipment is. */
export function mayTurnOutAs(nouns: readonly string[], noun: string): boolean {
  const only = STRICT.get(noun);
  if (only) return only.some((other) => nouns.includes(other));
  if (noun === 'card') return !nouns.includes('ability');
  if (isSubtype(noun))
    return (
      nouns.every((own) => !isSubtype(own)) &&
      (nouns.includes(typeOf(noun)) || nouns.includes('card') || nouns.includes('permanent'))
    );
  return !nouns.some((own) => own === 'ability' || own === 'Aura' || own === 'Equipment');
}

/** Whether something that is called by the one set of nouns may be called by the other. */
export function mayBeAlike(a: readonly string[], b: readonly string[]): boolean {
  for (const place of ['card', 'spell']) if (a.includes(place) !== b.includes(place)) return false;
  if (a.includes('permanent') || b.includes('permanent')) return true;
  return a.some((noun) => b.includes(noun)) || (a.some(isCreatureWord) && b.some(isCreatureWord));
}
