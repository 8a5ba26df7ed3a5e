import { haste, menace } from '../../keywords/rules-keywords.ts';
import { defineToken } from '../define.ts';
import type { Effect, Effects } from '../effects.ts';
import type { Amount, Filter, Ref } from '../selectors.ts';
import {
  all,
  always,
  among,
  bound,
  cant,
  controllerOf,
  create,
  creature,
  dies,
  exists,
  has,
  is,
  land,
  modify,
  non,
  not,
  numberOf,
  onlyIf,
  put,
  putCounters,
  subtype,
  until,
  when,
  youControl,
} from '../words/index.ts';
import { done, topCards } from './library.ts';

const grow = (count: Amount, what: Ref): Effect => putCounters(count, '+1/+1', what);

const chooseOne = (filter: Filter, as: string): Effect => ({
  kind: 'choose',
  among: all(filter),
  count: 1,
  purpose: 'choose',
  as,
});

/** 701.44a. The permanent may have left already. */
export const explore = (what: Ref): Effects => [
  { kind: 'reveal', what: topCards(1, controllerOf(what)), as: 'explored' },
  {
    kind: 'if',
    if: is(bound('explored'), land),
    yes: [put(bound('explored'), 'hand')],
    no: [
      grow(1, what),
      onlyIf(exists(bound('explored')), {
        kind: 'may',
        player: controllerOf(what),
        yes: [put(bound('explored'), 'graveyard')],
      }),
    ],
  },
  done(what, 'explore'),
];

/** 701.50e. */
export const connive = (what: Ref, count: Amount): Effects => [
  { kind: 'note', amount: count, as: 'connive' },
  { kind: 'draw', player: controllerOf(what), count: { kind: 'noted', name: 'connive' } },
  { kind: 'discard', player: controllerOf(what), count: { kind: 'noted', name: 'connive' }, as: 'connived' },
  grow(numberOf(among(bound('connived'), non(land))), what),
  done(what, 'connive'),
];

/** 701.47a. `as` names the Army. */
export function amass(type: string, count: Amount, as: string): Effects {
  const army: Filter = { ...subtype('Army'), ...creature, ...youControl };
  const token = defineToken({ type: `Creature — ${type} Army`, colors: ['B'], size: [0, 0] });
  return [
    onlyIf(not(exists(all(army))), create(1, token)),
    chooseOne(army, as),
    grow(count, bound(as)),
    until('forever', modify(among(bound(as), non(subtype(type))), { kind: 'addTypes', subtypes: [type] })),
  ];
}

/** 701.39a. */
export function bolster(count: Amount, as: string): Effects {
  const least: Amount = {
    kind: 'least',
    amount: { kind: 'toughness', of: bound('it') },
    of: all(creature, youControl),
  };
  return [chooseOne({ ...creature, ...youControl, toughness: { equals: least } }, as), grow(count, bound(as))];
}

/** 701.36a. */
export const populate = (as: string): Effects => [
  chooseOne({ ...creature, ...youControl, status: 'token' }, 'populated'),
  { kind: 'create', token: { copyOf: bound('populated') }, as },
];

/** 701.46a. */
export const adapt = (count: Amount): Effect => onlyIf(not(is('self', { counter: '+1/+1' })), grow(count, 'self'));

/** 701.37a. */
export const monstrosity = (count: Amount): Effect =>
  onlyIf(is('self', { status: 'there' }, non({ marked: 'monstrous' })), grow(count, 'self'), {
    kind: 'mark',
    what: 'self',
    mark: 'monstrous',
  });

/** 701.63. Yes is the counters. */
export function endure(what: Ref, count: Amount): Effect {
  const token = defineToken({ type: 'Creature — Spirit', colors: ['W'], size: [0, 0] });
  const player = controllerOf(what);
  const spirit: Effects = [{ kind: 'create', token, size: [count, count], player }];
  return onlyIf(
    { kind: 'compare', amount: count, atLeast: 1 },
    {
      kind: 'if',
      if: is(what, { status: 'there' }),
      yes: [{ kind: 'may', player, yes: [grow(count, what)], no: spirit }],
      no: spirit,
    },
  );
}

/** 701.35a. */
export const detain = (what: Ref): Effects =>
  [cant(what, 'attack'), cant(what, 'block'), cant('players', 'activate', what)].map((effect) =>
    until('yourNextTurn', effect),
  );

/** 701.15b: two requirements, of which the second can't always be met. */
export const goad = (what: Ref): Effects => [
  until('yourNextTurn', { kind: 'require', action: 'attack', subject: what }),
  until('yourNextTurn', { kind: 'require', action: 'attack', subject: what, other: 'opponents' }),
];

/** 701.66a. */
export const earthbend = (what: Ref, count: Amount): Effects => [
  until(
    'forever',
    modify(what, { kind: 'addTypes', types: ['creature'] }, has(haste), { kind: 'setSize', power: 0, toughness: 0 }),
  ),
  grow(count, what),
  {
    kind: 'delay',
    ability: when([dies(what), { type: 'move', subject: what, from: 'battlefield', to: 'exile' }], {
      kind: 'move',
      what: 'eventSubject',
      to: 'battlefield',
      tapped: true,
    }),
  },
  done('you', 'earthbend'),
];

const suspected = bound('suspected');

/** 701.60. */
export const suspect = (what: Ref): Effect => ({
  kind: 'each',
  of: among({ kind: 'now', of: what }, { zone: 'battlefield' }, non({ marked: 'suspected' })),
  as: 'suspected',
  effects: [
    { kind: 'mark', what: suspected, mark: 'suspected' },
    until(
      { while: is(suspected, { status: 'there', marked: 'suspected' }) },
      modify(suspected, has(menace, always(cant('self', 'block')))),
    ),
  ],
});
