import type { Ability, TriggeredAbility } from '../cards/abilities.ts';
import type { Effect, EmblemEffect } from '../cards/effects.ts';
import type { Condition, EventPattern, Ref } from '../cards/selectors.ts';
import {
  all,
  always,
  beginningOf,
  controllerOf,
  creature,
  draw,
  enters,
  exists,
  numberOf,
  onlyIf,
  permanent,
  when,
  youControl,
} from '../cards/words/index.ts';

export const MONARCH = 'Monarch';
export const BLESSING = "City's Blessing";

export const designation = (name: string, owner?: Ref): Ref => all({ zone: 'command', name, ...(owner && { owner }) });

const not = (condition: Condition): Condition => ({ kind: 'not', condition });

/** An emblem's abilities work in the command zone (114.4). */
export const inCommandZone = (ability: Ability): Ability =>
  ability.kind === 'static' || ability.kind === 'triggered' || ability.kind === 'activated'
    ? { ...ability, zone: 'command' }
    : ability;

/** 725.2. Whoever takes the crown gets this same emblem. */
export const becomeMonarch = (player: Ref = 'you'): EmblemEffect => ({
  kind: 'emblem',
  player,
  name: MONARCH,
  unique: 'game',
  abilities: [
    when(beginningOf('end', 'you'), draw(1)),
    when(
      { type: 'damage', subject: 'you', source: all(creature), detail: 'combat' },
      { kind: 'emblem', player: controllerOf('eventSource'), name: MONARCH, unique: 'game' },
    ),
  ].map(inCommandZone),
});

export const INITIATIVE = 'Initiative';
/** What a player has once they have completed a dungeon. */
export const EXPLORER = 'Completed Dungeon';

/** 726.2, 726.5. */
export function takeInitiative(player: Ref = 'you'): Effect {
  const venture: Effect = { kind: 'venture', player: 'you', byInitiative: true };
  const abilities = [
    when([beginningOf('upkeep', 'you'), { type: 'keyword', detail: 'emblem', subject: 'self' }], venture),
    {
      ...when(
        { type: 'damage', subject: 'you', source: all(creature), detail: 'combat' },
        { kind: 'emblem', player: controllerOf('eventSource'), name: INITIATIVE, unique: 'game' },
      ),
      batched: true as const,
    },
  ].map(inCommandZone);
  return {
    kind: 'if',
    if: exists(designation(INITIATIVE, player)),
    yes: [{ kind: 'signal', what: designation(INITIATIVE, player), keyword: 'emblem' }],
    no: [{ kind: 'emblem', player, name: INITIATIVE, unique: 'game', abilities }],
  };
}

const anyTime = (state: Condition, effect: Effect, keyword: string): TriggeredAbility => ({
  ...when([], effect),
  state,
  immediate: true,
  keyword,
});

const getBlessing: Effect = { kind: 'emblem', name: BLESSING, abilities: [], unique: 'player' };
const deservesBlessing: Condition = {
  kind: 'and',
  conditions: [
    { kind: 'compare', amount: numberOf(all(permanent, youControl)), atLeast: 10 },
    not(exists(designation(BLESSING, 'you'))),
  ],
};

/** 702.131a, and for a permanent 702.131b. */
export const ascendOnResolving: Effect = onlyIf(deservesBlessing, getBlessing);
export const ascend: TriggeredAbility = anyTime(deservesBlessing, getBlessing, 'ascend');

export type TimeOfDay = 'Day' | 'Night';

export const itIs = (time: TimeOfDay): Condition => exists(designation(time));
export const isNeitherDayNorNight: Condition = not({ kind: 'or', conditions: [itIs('Day'), itIs('Night')] });

/** 731.1. */
export const itBecomes = (name: TimeOfDay): EmblemEffect => ({
  kind: 'emblem',
  name,
  abilities: [],
  unique: 'game',
  ends: name === 'Day' ? 'Night' : 'Day',
});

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
