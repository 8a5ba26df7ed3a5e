import type { Ability } from '../cards/abilities.ts';
import type { Cost, DeedCost } from '../cards/costs.ts';
import type { Effect, Effects } from '../cards/effects.ts';
import type { Amount, Condition, Filter, Ref } from '../cards/selectors.ts';
import type { Zone } from '../cards/terms.ts';
import {
  all,
  beginningOf,
  bound,
  cant,
  creature,
  described,
  exists,
  gainLife,
  inYour,
  is,
  numberOf,
  onlyIf,
  permanent,
  putCounters,
  subtype,
  tapped,
  untap,
  until,
  when,
  youControl,
} from '../cards/words/index.ts';
import { atLeast, both, sacrifice, signal, stillThere, unless } from './parts.ts';

const deed = (name: string, condition: Condition | undefined, ...effects: Effects): DeedCost => ({
  kind: 'deed',
  name,
  effects,
  ...(condition && { condition }),
});

const choose = (candidates: Ref, as: string, count: Amount = 1): Effect => ({
  kind: 'choose',
  among: candidates,
  count,
  purpose: 'choose',
  as,
});

const isOnBattlefield = is('self', permanent, stillThere);

/** On one permanent that fits. */
export function puttingCounters(count: Amount, counter: string, bearer: Filter): DeedCost {
  const candidates = all(bearer);
  return bearer.is === 'self'
    ? deed('put counters', isOnBattlefield, putCounters(count, counter, 'self'))
    : deed(
        'put counters',
        exists(candidates),
        choose(candidates, 'bearer'),
        putCounters(count, counter, bound('bearer')),
      );
}

/** 701.68 */
export function blighting(count: Amount): DeedCost {
  const { effects, condition } = puttingCounters(count, '-1/-1', described(creature, youControl));
  return deed('blight', condition, ...effects, signal('blight', 'you'));
}

/** One by one, each from any permanent that fits. Without a name they may be of any kind. */
export function removingCountersAmong(bearers: Filter, count: Amount, counter?: string): DeedCost {
  const one: Effects = [
    choose(all(bearers, { if: atLeast(1, { kind: 'counters', counter, of: bound('it') }) }), 'bearer'),
    { kind: 'removeOneCounter', from: bound('bearer'), counter },
  ];
  const available: Amount = { kind: 'counters', counter, of: all(bearers) };
  return deed('remove counters', atLeast(count, available), { kind: 'repeat', times: count, effects: one });
}

export function untapping(filter: Filter, count: Amount): DeedCost {
  const candidates = all(filter, tapped);
  return deed(
    'untap',
    atLeast(count, numberOf(candidates)),
    choose(candidates, 'untapped', count),
    untap(bound('untapped')),
  );
}

/** 701.43a */
export const exerting = deed('exert', isOnBattlefield, until('yourNextUntap', cant('self', 'untap')), signal('exert'));

export const unattaching = deed('unattach', exists('host'), { kind: 'unattach', what: 'self' });

export const revealingHand = deed('reveal your hand', undefined, { kind: 'reveal', what: all(inYour('hand')) });

export const givingLife = (life: number, to: 'one' | 'each'): DeedCost =>
  to === 'each'
    ? deed('give life', undefined, gainLife(life, 'opponents'))
    : deed('give life', exists('opponents'), choose('opponents', 'favored'), gainLife(life, bound('favored')));

/** 701.4a */
export const beholding = (filter: Filter, count: Amount) =>
  ({ kind: 'objects', action: 'reveal', filter, count, orFrom: 'battlefield' }) satisfies Cost;

/** 701.59a */
export const collectingEvidence = (least: number): Cost => ({
  kind: 'objects',
  action: 'exile',
  filter: inYour('graveyard'),
  count: 1,
  total: { of: 'manaValue', atLeast: least },
  playerSignal: 'collectEvidence',
});

const food = all(subtype('Food'), youControl);
const graveyard = all(inYour('graveyard'));
const eat: Effects = [{ kind: 'edict', player: 'you', filter: subtype('Food'), count: 1 }];
const scrounge: Effects = [
  { kind: 'choose', among: graveyard, count: 3, purpose: 'exile', as: 'foraged' },
  { kind: 'move', what: bound('foraged'), to: 'exile' },
];
const canScrounge = atLeast(3, numberOf(graveyard));

/** 701.61a */
export const foraging = deed(
  'forage',
  { kind: 'or', conditions: [exists(food), canScrounge] },
  {
    kind: 'if',
    if: both(exists(food), canScrounge),
    yes: [{ kind: 'option', options: { exile: scrounge, sacrifice: eat } }],
    no: [{ kind: 'if', if: exists(food), yes: eat, no: scrounge }],
  },
  signal('forage', 'you'),
);

const sorceryTime: Condition = both(
  { kind: 'during', of: 'you', steps: ['main1', 'main2'] },
  unless(exists(all({ zone: 'stack', not: { is: 'self' } }))),
);

/** It has flash, but does not outlast the turn if it needed that. */
export const sacrificedIfRushed: readonly Ability[] = [
  { kind: 'flashIf', condition: both() },
  {
    kind: 'onCast',
    effects: [onlyIf(unless(sorceryTime), { kind: 'mark', what: 'self', mark: 'rushed', thisTurn: true })],
  },
  when({ ...beginningOf('cleanup', 'players'), if: is('self', { marked: 'rushed' }) }, sacrifice('self')),
];

const moving = (name: string, cards: Ref, to: Zone): DeedCost =>
  deed(name, exists(cards), choose(cards, 'moved'), { kind: 'move', what: bound('moved'), to });

export const puttingBack = moving('put back', all(inYour('hand')), 'library');
export const processing = moving('process', all({ zone: 'exile', owner: 'opponents' }), 'graveyard');
