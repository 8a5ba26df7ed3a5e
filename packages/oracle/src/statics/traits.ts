import { type Change, type Continuous, modify, type Ref } from '@uhrwerk/engine/cards';
import { listOf, map, type Phrase, rule } from '../language/index.ts';
import { characteristic } from './characteristics.ts';
import { combatTrait } from './combat.ts';
import { objectRule } from './object-rules.ts';

/** What a predicate says of its subject, for as long as the sentence around it says. */
export type Trait = (subject: Ref) => readonly Continuous[];

export const changing =
  (...changes: readonly Change[]): Trait =>
  (subject) => [modify(subject, ...changes)];

/** One predicate about objects, without a duration. Static abilities and resolving effects share these. */
const trait: Phrase<Trait> = rule<Trait>(() => [
  map(characteristic, (changes) => changing(...changes)),
  combatTrait,
  objectRule,
]);

export const allOf =
  (each: readonly Trait[]): Trait =>
  (subject) =>
    merged(each.flatMap((one) => one(subject)));

/** "Gets +1/+1 and has flying". */
export const traits: Phrase<Trait> = rule(() => [map(listOf(trait, 'and'), allOf)]);

/** Changes to the same objects are one effect (613.6). It does not take away what it gives: "all other abilities". */
function merged(effects: readonly Continuous[]): readonly Continuous[] {
  const result: Continuous[] = [];
  for (const effect of effects) {
    const index = result.findIndex(
      (each) => each.kind === 'modify' && effect.kind === 'modify' && each.affects === effect.affects,
    );
    const earlier = result[index];
    if (earlier?.kind !== 'modify' || effect.kind !== 'modify') result.push(effect);
    else result[index] = { ...earlier, changes: [...earlier.changes, ...effect.changes].sort(removalsFirst) };
  }
  return result;
}

const removalsFirst = (a: Change, b: Change): number =>
  Number(b.kind === 'removeAbilities') - Number(a.kind === 'removeAbilities');
