import type { StaticAbility } from '../cards/abilities.ts';
import {
  all,
  always,
  anyOf,
  artifact,
  asLongAs,
  cant,
  colored,
  exists,
  land,
  non,
  subtype,
} from '../cards/words/index.ts';

/** 702.14c, for one land type: `landwalk('Swamp')` is swampwalk. */
export const landwalk = (landType: string): StaticAbility => ({
  ...asLongAs(exists(all(land, subtype(landType), { controller: 'defendingPlayer' })), cant('self', 'beBlocked')),
  keyword: `${landType.toLowerCase()}walk`,
});

/** 702.36b */
export const fear: StaticAbility = {
  ...always(cant('self', 'beBlocked', all(non(anyOf(artifact, colored('B')))))),
  keyword: 'fear',
};
