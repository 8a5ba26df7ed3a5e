import type { Amount, Condition, Filter, Ref } from '../selectors.ts';
import { among } from './refs.ts';

export const numberOf = (of: Ref): Amount => ({ kind: 'count', of });

export const exists = (of: Ref): Condition => ({ kind: 'exists', of });

/** "If this artifact is untapped". */
export const is = (what: Ref, ...filters: readonly Filter[]): Condition => exists(among(what, ...filters));

/** The alternative or additional cost with this keyword was paid. */
export const wasPaid = (keyword: string): Condition => ({
  kind: 'compare',
  amount: { kind: 'paid', keyword },
  atLeast: 1,
});

export const not = (condition: Condition): Condition => ({ kind: 'not', condition });
