import type { Amount, Filter, Ref, TargetSpec } from '../selectors.ts';
import { anyOf, battle, creature, described, planeswalker } from './filters.ts';

/** As a list or as targets: the permanents that fit, unless a filter names a zone. As a test: whatever fits. */
export const all = (...filters: readonly Filter[]): Ref => ({ kind: 'all', filter: described(...filters) });

export const among = (of: Ref, ...filters: readonly Filter[]): Ref => ({
  kind: 'among',
  of,
  filter: described(...filters),
});

export const union = (...of: readonly Ref[]): Ref => ({ kind: 'union', of });
export const controllerOf = (of: Ref): Ref => ({ kind: 'controller', of });
export const bound = (name: string): Ref => ({ kind: 'bound', name });

export const anyTarget: Ref = union('players', all(anyOf(creature, planeswalker, battle)));

/** Asks for one target. The instructions after it call it `theTarget`, or `targetAt(n)` if there are several. */
export const target = (candidates: Ref): TargetSpec => ({ among: candidates });

/** Each target gets at least one of the `amount` (601.2d). "Any number of targets" may be none. */
export const dividedAmong = (amount: Amount, candidates: Ref, min: Amount, max: Amount | 'any'): TargetSpec => ({
  among: candidates,
  min,
  max,
  divide: amount,
});

export const targetAt = (index: number): Ref => ({ kind: 'target', index });
export const theTarget: Ref = targetAt(0);
