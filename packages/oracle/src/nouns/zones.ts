import type { Filter, Zone } from '@uhrwerk/engine/cards';
import { oneOf, type Phrase, phrase, rule } from '../language/index.ts';
import { whose } from './players.ts';

export const zoneName: Phrase<Zone> = oneOf({
  'graveyard[s]': 'graveyard',
  'hand[s]': 'hand',
  '(library|libraries)': 'library',
});

/** Where cards are: "your graveyard", "a graveyard", "exile". */
export const place: Phrase<Filter> = rule<Filter>(() => [
  phrase`${whose} ${zoneName}`.to((owner, zone) => (owner === 'players' ? { zone } : { zone, owner })),
  phrase`(a graveyard|graveyards|all graveyards|any graveyard)`.as({ zone: 'graveyard' }),
  phrase`all opponents' graveyards`.as({ zone: 'graveyard', owner: 'opponents' }),
  phrase`all hands`.as({ zone: 'hand' }),
  phrase`exile`.as({ zone: 'exile' }),
]);
