import { type Effects, until } from '@uhrwerk/engine/cards';
import { manaAction } from '../costs/mana.ts';
import { map, type Phrase, phrase, rule, several } from '../language/index.ts';
import { count, duration, number, objects, recipients } from '../nouns/index.ts';
import { statement } from '../statics/index.ts';

/** Turns the sentences so far into those with this one: most add to them, but "instead" changes the last. */
export type Sequel = (before: readonly Effects[]) => readonly Effects[];

/** One sentence that stands by itself. */
export const sentence: Phrase<Effects> = rule<Effects>(() => [
  manaAction,
  phrase`draw ${count} card[s]`.to((cards) => [{ kind: 'draw', player: 'you', count: cards }]),
  phrase`destroy ${objects}`.to((what) => [{ kind: 'destroy', what }]),
  phrase`~ deals ${number} damage to ${recipients}`.to((amount, to) => [{ kind: 'damage', to, amount }]),
  phrase`${statement} ${duration}`.to((effects, end) => effects.map((effect) => until(end, effect))),
]);

export const furtherInstructions: Phrase<Sequel> = rule(() => [
  map(several(sentence, '.'), (each) => (before: readonly Effects[]) => [...before, ...each]),
]);

/** One or more sentences. Their targets are added to the context. */
export const instructions: Phrase<Effects> = rule(() => [map(furtherInstructions, (sequel) => sequel([]).flat())]);
