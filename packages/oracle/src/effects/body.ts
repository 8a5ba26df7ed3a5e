import type { Body, Effects, Modes } from '@uhrwerk/engine/cards';
import { contains, later, map, oneOf, optional, type Phrase, phrase, rule, several } from '../language/index.ts';
import { condition, RESOLUTIONS } from '../nouns/index.ts';
import { instructions } from './sentences.ts';

const counted = (effects: Effects): Effects =>
  contains(effects, RESOLUTIONS) ? [{ kind: 'signal', what: 'self', keyword: 'resolves' }, ...effects] : effects;

export const script = rule(() => [
  map(later(instructions), (meaning, context) => context.script(() => counted(meaning(context)))),
]);

const howManyModes = oneOf<readonly [number, number]>({
  one: [1, 1],
  two: [2, 2],
  three: [3, 3],
  'one or both': [1, 2],
  'one or more': [1, Infinity],
  'up to one': [0, 1],
  'up to two': [0, 2],
  'up to three': [0, 3],
  'up to four': [0, 4],
  'any number': [0, Infinity],
});

const moreModes = rule<readonly [number, number]>(() => [howManyModes, phrase`both`.as([2, 2])]);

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
  phrase`choose ${howManyModes} . If ${condition} [as you cast ~] , ${oneOf({ choose: true, 'you may choose': false })} ${moreModes} instead ${bullets}`.to(
    ([min, max], wanted, must, [least, most], modes) => ({
      modes,
      min,
      max,
      instead: { if: wanted, min: must ? Math.min(least, modes.length) : min, max: Math.min(most, modes.length) },
    }),
  ),
  phrase`choose one that hasn't been chosen ${optional(phrase`this turn`.as('thisTurn'))} — ${bullets}`.to(
    (fresh, modes) => ({ modes, min: 1, max: 1, fresh: fresh ?? 'ever' }),
  ),
]);

/** What an activated or a triggered ability does. */
export const body: Phrase<Body> = rule<Body>(() => [script, modes]);
