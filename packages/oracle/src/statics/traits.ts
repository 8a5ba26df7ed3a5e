import { type Continuous, cant, gets, has, modify, type Ref } from '@uhrwerk/engine/cards';
import { listOf, map, type Phrase, phrase, rule } from '../language/index.ts';
import { grantedAbilities } from '../lines.ts';
import { boost } from '../nouns/index.ts';

/** What a predicate says of its subject, for as long as the sentence around it says. */
export type Trait = (subject: Ref) => readonly Continuous[];

/** One predicate about objects, without a duration. Static abilities and resolving effects share these. */
export const trait: Phrase<Trait> = rule<Trait>(() => [
  phrase`get[s] ${boost}`.to(([power, toughness]) => (subject) => [modify(subject, gets(power, toughness))]),
  phrase`(has|have|gain|gains) ${grantedAbilities}`.to((abilities) => (subject) => [modify(subject, has(abilities))]),
  phrase`can't block`.as((subject: Ref) => [cant(subject, 'block')]),
]);

/** "Gets +1/+1 and has flying". */
export const traits: Phrase<Trait> = rule(() => [
  map(listOf(trait, 'and'), (each) => (subject: Ref) => merged(each.flatMap((one) => one(subject)))),
]);

/** Changes to the same objects are one effect (613.6). */
export function merged(effects: readonly Continuous[]): readonly Continuous[] {
  const result: Continuous[] = [];
  for (const effect of effects) {
    const last = result.at(-1);
    if (last?.kind !== 'modify' || effect.kind !== 'modify' || last.affects !== effect.affects) result.push(effect);
    else result[result.length - 1] = { ...last, changes: [...last.changes, ...effect.changes] };
  }
  return result;
}
