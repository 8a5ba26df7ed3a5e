import type { Effect, Effects } from '../cards/effects.ts';
import type { Filter } from '../cards/selectors.ts';
import { all, bound, inYour, shuffle } from '../cards/words/index.ts';

/** What a search has found. */
export const theFound = bound('found');

/** "Search your library for such a card, do this with it, then shuffle." It may stay unfound (701.23b). */
export const searchLibrary = (filter: Filter, ...then: Effects): Effect[] => [
  { kind: 'choose', among: all(filter, inYour('library')), count: 1, orFewer: true, purpose: 'search', as: 'found' },
  ...then,
  shuffle(),
];
