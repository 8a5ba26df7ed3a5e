import type { EventPattern, Filter, Ref } from '../selectors.ts';
import type { Step } from '../terms.ts';
import { aSpell } from './filters.ts';
import { all } from './refs.ts';

export const enters = (subject: Ref): EventPattern => ({ type: 'move', subject, to: 'battlefield' });

/** Also "is put into a graveyard from the battlefield" (700.4). */
export const dies = (subject: Ref): EventPattern => ({ type: 'move', subject, from: 'battlefield', to: 'graveyard' });

export const attacks = (subject: Ref): EventPattern => ({ type: 'attack', subject });

export const casts = (player: Ref, ...filters: readonly Filter[]): EventPattern => ({
  type: 'cast',
  subject: all(aSpell, ...filters),
  player,
});

/** A spell or ability that `by` controls counters `subject`. */
export const counters = (by: Ref, subject: Ref): EventPattern => ({
  type: 'counter',
  subject,
  by,
  through: ['effect'],
});

export const becomesTarget = (subject: Ref, source: Ref): EventPattern => ({ type: 'target', subject, source });
export const gainsLife = (player: Ref): EventPattern => ({ type: 'gainLife', player });
export const beginningOf = (step: Step, player: Ref): EventPattern => ({ type: 'step', player, detail: step });
