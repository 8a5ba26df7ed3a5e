import type { Ability } from '../cards/abilities.ts';
import type { Condition, EventPattern } from '../cards/selectors.ts';
import { all, always, enters, exists, not } from '../cards/words/index.ts';
import { designation, itBecomes, type TimeOfDay } from './designations.ts';
import { anyTime } from './parts.ts';

export const itIs = (time: TimeOfDay): Condition => exists(designation(time));
export const isNeitherDayNorNight: Condition = not({ kind: 'or', conditions: [itIs('Day'), itIs('Night')] });

/** 731.1a. */
export const timeChangesTo = (name: TimeOfDay): EventPattern => ({
  type: 'keyword',
  detail: 'emblem',
  subject: designation(name),
  if: { kind: 'compare', amount: 'eventAmount', atLeast: 1 },
});

const transformsBy = (keyword: string, turnsAt: TimeOfDay): Ability[] => [
  anyTime(itIs(turnsAt), { kind: 'transform', what: 'self' }, keyword),
  { ...always({ kind: 'forbid', action: 'transform', subject: 'self', if: not(itIs(turnsAt)) }), keyword },
];

/** 702.145b to 702.145d. */
export const daybound: readonly Ability[] = [
  ...transformsBy('daybound', 'Night'),
  anyTime(isNeitherDayNorNight, itBecomes('Day'), 'daybound'),
  {
    ...always({
      kind: 'replace',
      event: enters('self'),
      condition: itIs('Night'),
      rewrite: { kind: 'enterTransformed' },
    }),
    keyword: 'daybound',
  },
];

/** 702.145e to 702.145g. */
export const nightbound: readonly Ability[] = [
  ...transformsBy('nightbound', 'Day'),
  anyTime(
    { kind: 'and', conditions: [isNeitherDayNorNight, not(exists(all({ keyword: 'daybound' })))] },
    itBecomes('Night'),
    'nightbound',
  ),
];
