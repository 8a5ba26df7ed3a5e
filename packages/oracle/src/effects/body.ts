import type { Body, Modes } from '@uhrwerk/engine/cards';
import { later, map, oneOf, type Phrase, phrase, rule, several } from '../language/index.ts';
import { instructions } from './sentences.ts';

export const script = rule(() => [map(later(instructions), (meaning, context) => context.script(meaning))]);

const howManyModes = oneOf<readonly [number, number]>({
  one: [1, 1],
  two: [2, 2],
  three: [3, 3],
  'one or both': [1, 2],
  'one or more': [1, Infinity],
  'up to one': [0, 1],
  'up to two': [0, 2],
  'any number': [0, Infinity],
});

export const bullets = rule(() => [several(phrase`• ${script}`)]);

/** 700.2. */
export const modes: Phrase<Modes> = rule<Modes>(() => [
  phrase`choose ${howManyModes} — ${bullets}`.to(([min, max], modes) => ({
    modes,
    min,
    max: Math.min(max, modes.length),
  })),
  phrase`choose ${howManyModes} . You may choose the same mode more than once ${bullets}`.to(([min, max], modes) => ({
    modes,
    min,
    max,
    repeat: true,
  })),
]);

/** What an activated or a triggered ability does. */
export const body: Phrase<Body> = rule<Body>(() => [script, modes]);
