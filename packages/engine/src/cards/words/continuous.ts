import type { Change, Continuous, CostChange, Permission, Replacement, Restriction } from '../continuous.ts';
import type { PrintedAbility } from '../define.ts';
import type { Effects } from '../effects.ts';
import type { Amount, EventPattern, Filter, Ref } from '../selectors.ts';
import type { ManaSymbols } from '../terms.ts';
import { enters } from './events.ts';
import { described } from './filters.ts';

export const modify = (affects: Ref, ...changes: readonly Change[]): Continuous => ({
  kind: 'modify',
  affects,
  changes,
});

export const gets = (power: Amount, toughness: Amount): Change => ({ kind: 'addSize', power, toughness });

/** Also "gains". */
export const has = (...abilities: readonly PrintedAbility[]): Change => ({
  kind: 'addAbilities',
  abilities: abilities.flat(),
});

export const controlledBy = (player: Ref): Change => ({ kind: 'control', player });

export const cant = (subject: Ref, action: Restriction['action'], other?: Ref): Continuous => ({
  kind: 'forbid',
  action,
  subject,
  ...(other && { other }),
});

export const youMay = (action: Permission['action'], other?: Ref): Continuous => ({
  kind: 'permit',
  action,
  subject: 'you',
  ...(other && { other }),
});

/* @__NO_SIDE_EFFECTS__ */
const changeCost =
  (action: CostChange['action']) =>
  (mana: ManaSymbols, ...of: readonly Filter[]): Continuous => ({
    kind: 'changeCost',
    action,
    of: described(...of),
    mana,
  });

export const costMore = changeCost('increase');
export const costLess = changeCost('reduce');
export const costAtLeast = changeCost('floor');

/** "If `event` would happen, do these instead." */
export const insteadOf = (event: EventPattern, ...effects: Effects): Replacement => ({
  kind: 'replace',
  event,
  rewrite: { kind: 'instead', effects },
});

export const entersTapped: Replacement = { kind: 'replace', event: enters('self'), rewrite: { kind: 'enterTapped' } };

export const entersWith = (count: Amount, counter: string): Replacement => ({
  kind: 'replace',
  event: enters('self'),
  rewrite: { kind: 'enterWith', counter, count },
});
