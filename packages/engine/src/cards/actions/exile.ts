import type { Effect, Effects } from '../effects.ts';
import type { Amount, Filter, Ref } from '../selectors.ts';
import {
  all,
  among,
  bound,
  described,
  is,
  land,
  non,
  numberOf,
  put,
  putCounters,
  union,
  until,
  youControl,
} from '../words/index.ts';
import { done } from './library.ts';

const THERE: Filter = { status: 'there' };

/** 701.57a. */
export function discover(player: Ref, count: Amount): Effects {
  const cheap: Filter = { manaValue: { atMost: { kind: 'noted', name: 'discover' } } };
  const found = bound('discovered');
  return [
    { kind: 'note', amount: count, as: 'discover' },
    { kind: 'exileUntil', player, filter: described(non(land), cheap), as: 'passed', found: 'discovered' },
    { kind: 'cast', player, among: found, free: true, spell: cheap, no: [put(found, 'hand')] },
    {
      kind: 'move',
      what: { kind: 'except', of: bound('passed'), but: found },
      to: 'library',
      bottom: true,
      random: true,
    },
    done(player, 'discover'),
  ];
}

const lifted = bound('lifted');

/** 701.65a. */
export const airbend = (what: Ref): Effects => [
  { kind: 'move', what, to: 'exile', as: 'airbent' },
  {
    kind: 'each',
    of: bound('airbent'),
    as: 'lifted',
    effects: [
      until(
        { while: is(lifted, THERE) },
        {
          kind: 'permit',
          action: 'cast',
          subject: { kind: 'owner', of: lifted },
          other: lifted,
          way: { kind: 'alternativeCost', cost: [{ kind: 'mana', mana: '{2}' }] },
        },
      ),
    ],
  },
  done('you', 'airbend'),
];

/** 702.62b. */
export const isSuspended: Filter = { zone: 'exile', keyword: 'suspend', counter: 'time' };

const travellers = union(all(youControl, { counter: 'time' }), all(isSuspended, { owner: 'you' }));
const traveller = among(bound('traveller'), THERE);
const removeOne: Effect = { kind: 'removeCounters', from: traveller, counter: 'time', count: 1 };

/** 701.56a. */
export const timeTravel: Effects = [
  {
    kind: 'choose',
    among: travellers,
    count: numberOf(travellers),
    orFewer: true,
    purpose: 'choose',
    as: 'travellers',
  },
  {
    kind: 'each',
    of: bound('travellers'),
    as: 'traveller',
    effects: [{ kind: 'option', options: { put: [putCounters(1, 'time', traveller)], remove: [removeOne] } }],
  },
];
