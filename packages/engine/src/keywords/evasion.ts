import type { Ability, StaticAbility } from '../cards/abilities.ts';
import type { Filter } from '../cards/selectors.ts';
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
  withKeyword,
  withPower,
} from '../cards/words/index.ts';
import { named, powerOf } from './parts.ts';

const blockedOnlyBy = (keyword: string, blockers: Filter): StaticAbility =>
  named(keyword, always(cant('self', 'beBlocked', all(non(blockers)))));

/** 702.14c. `keyword` is what is printed, such as `nonbasic landwalk`. */
export const walk = (keyword: string, lands: Filter): StaticAbility =>
  named(keyword, asLongAs(exists(all(land, lands, { controller: 'defendingPlayer' })), cant('self', 'beBlocked')));

/** For one land type: `landwalk('Swamp')` is swampwalk. */
export const landwalk = (landType: string): StaticAbility => walk(`${landType.toLowerCase()}walk`, subtype(landType));

/** 702.36b */
export const fear = blockedOnlyBy('fear', anyOf(artifact, colored('B')));

/** 702.13b */
export const intimidate = blockedOnlyBy('intimidate', anyOf(artifact, { sharesColorWith: 'self' }));

/** 702.31b */
export const horsemanship = blockedOnlyBy('horsemanship', withKeyword('horsemanship'));

/** 702.118b */
export const skulk = blockedOnlyBy('skulk', withPower({ atMost: powerOf('self') }));

/** 702.28b */
export const shadow: readonly Ability[] = [
  blockedOnlyBy('shadow', withKeyword('shadow')),
  named('shadow', always(cant('self', 'block', all(non(withKeyword('shadow')))))),
];

/** 702.26a */
export const phasing = named('phasing', always({ kind: 'permit', action: 'phase', subject: 'self' }));
