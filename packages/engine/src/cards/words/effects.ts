import type { Face } from '../card.ts';
import type { Effect } from '../effects.ts';
import type { Amount, Filter, Ref } from '../selectors.ts';
import { COLORS, type ManaSymbols, type Zone } from '../terms.ts';

export const gainLife = (amount: Amount, player: Ref = 'you'): Effect => ({ kind: 'gainLife', player, amount });
export const loseLife = (amount: Amount, player: Ref = 'you'): Effect => ({ kind: 'loseLife', player, amount });
export const draw = (count: Amount, player: Ref = 'you'): Effect => ({ kind: 'draw', player, count });
export const discard = (count: Amount, player: Ref = 'you'): Effect => ({ kind: 'discard', player, count });
export const mill = (count: Amount, player: Ref = 'you'): Effect => ({ kind: 'mill', player, count });
export const scry = (count: Amount, player: Ref = 'you'): Effect => ({ kind: 'scry', player, count });
export const shuffle = (player: Ref = 'you'): Effect => ({ kind: 'shuffle', player });
export const takeExtraTurn = (player: Ref = 'you'): Effect => ({ kind: 'extraTurn', player });
export const loseTheGame = (player: Ref = 'you'): Effect => ({ kind: 'lose', player });

/** "That player sacrifices a creature of their choice". */
export const edict = (player: Ref, filter: Filter, count: Amount = 1): Effect => ({
  kind: 'edict',
  player,
  filter,
  count,
});

/** Several arguments are alternatives: "add {W} or {B}". */
export const addMana = (...choices: readonly ManaSymbols[]): Effect => ({ kind: 'addMana', choices });
export const addAnyColor: Effect = addMana(...COLORS.map((color) => `{${color}}`));

/** The object that has this ability deals it. */
export const deal = (amount: Amount | 'divided', to: Ref): Effect => ({ kind: 'damage', to, amount });

export const fight = (creature: Ref, other: Ref): Effect => ({ kind: 'fight', creature, other });
export const destroy = (what: Ref): Effect => ({ kind: 'destroy', what });
export const tap = (what: Ref): Effect => ({ kind: 'tap', what });
export const untap = (what: Ref): Effect => ({ kind: 'untap', what });
export const attach = (what: Ref, to: Ref): Effect => ({ kind: 'attach', what, to });

export const put = (what: Ref, to: Zone): Effect => ({ kind: 'move', what, to });
export const putTapped = (what: Ref): Effect => ({ kind: 'move', what, to: 'battlefield', tapped: true });
export const exile = (what: Ref): Effect => put(what, 'exile');
export const returnToHand = (what: Ref): Effect => put(what, 'hand');

export const putCounters = (count: Amount | 'divided', counter: string, to: Ref): Effect => ({
  kind: 'addCounters',
  to,
  counter,
  count,
});

export const create = (count: Amount, token: Face): Effect => ({ kind: 'create', token, count });

export const counter = (what: Ref): Effect => ({ kind: 'counter', what });
export const copyWithNewTargets = (what: Ref): Effect => ({ kind: 'copy', what, newTargets: true });
