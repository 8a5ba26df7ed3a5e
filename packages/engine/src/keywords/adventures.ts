import type { Effects } from '../cards/effects.ts';
import { among, bound, is, non, put, shuffle, subtype, until, youMay } from '../cards/words/index.ts';

const adventurer = bound('adventurer');

/** 715.3d */
export const afterAdventure: Effects = [
  { kind: 'move', what: 'self', to: 'exile', as: 'adventurer' },
  until({ while: is(adventurer, { status: 'there' }) }, youMay('play', among(adventurer, non(subtype('Adventure'))))),
];

/** 720.3d */
export const afterOmen: Effects = [put('self', 'library'), shuffle({ kind: 'owner', of: 'self' })];
