import type { Ability, TriggeredAbility } from '../cards/abilities.ts';
import type { Effect } from '../cards/effects.ts';
import type { Amount, Filter } from '../cards/selectors.ts';
import {
  all,
  always,
  asLongAs,
  attacks,
  bound,
  discard,
  draw,
  has,
  loseLife,
  modify,
  when,
} from '../cards/words/index.ts';
import { designation, inCommandZone } from './designations.ts';
import { atLeast, atNext, hitsAPlayer, oneMoreThan, powerOf, sacrifice } from './parts.ts';

export const RING = 'The Ring';
export const BEARER = 'ringBearer';

/** 701.54e. */
export const yourRingBearer: Filter = { zone: 'battlefield', marked: BEARER, controller: 'you' };

/** The emblem keeps count of them. */
export const temptations: Amount = { kind: 'counters', counter: 'temptation', of: designation(RING, 'you') };

const after = (times: number, ability: TriggeredAbility): Ability =>
  asLongAs(atLeast(times, temptations), modify('self', has(inCommandZone(ability))));

/** 701.54c. */
export function ringAbilities(): Ability[] {
  const bearer = all(yourRingBearer);
  const isStronger = atLeast(oneMoreThan(powerOf(bound('it'))), powerOf(bound('other')));
  const doom: Effect[] = [
    { kind: 'remember', what: 'eventSubject', as: 'blocker' },
    atNext('endCombat', sacrifice(bound('blocker'))),
  ];
  return [
    always(modify(bearer, { kind: 'addTypes', supertypes: ['legendary'] })),
    always({ kind: 'forbid', action: 'beBlocked', subject: bearer, if: isStronger }),
    after(2, when(attacks(bearer), draw(1), discard(1))),
    after(3, when({ type: 'block', source: bearer }, ...doom)),
    after(4, when({ ...hitsAPlayer, source: bearer }, loseLife(3, 'opponents'))),
  ].map(inCommandZone);
}
