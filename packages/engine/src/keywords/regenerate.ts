import type { Effect } from '../cards/effects.ts';
import type { Ref } from '../cards/selectors.ts';
import { insteadOf, untilEndOfTurn } from '../cards/words/index.ts';

/** 701.19a: a shield against the next destruction this turn. */
export const regenerate = (what: Ref): Effect =>
  untilEndOfTurn({
    ...insteadOf({ type: 'destroy', subject: what }, { kind: 'heal', what: 'eventSubject' }),
    once: true,
  });
