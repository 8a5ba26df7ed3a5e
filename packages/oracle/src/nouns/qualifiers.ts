import { described, type Filter, non, permanent, youControl } from '@uhrwerk/engine/cards';
import { listOf, map, type Phrase, phrase, rule } from '../language/index.ts';
import { anyObject, objects } from './objects.ts';
import { anyPlayer } from './players.ts';
import { adjective, either, feature } from './qualities.ts';
import { place } from './zones.ts';

/** What follows a noun and narrows it. */
export interface Qualifier {
  readonly filter: Filter;
  /** It makes sense of creatures only. */
  readonly ofCreatures?: boolean;
}

const relation: Phrase<Filter> = rule<Filter>(() => [
  phrase`${anyPlayer} control[s]`.to((controller) => ({ controller })),
  phrase`${anyPlayer} own[s]`.to((owner) => ({ owner })),
  phrase`you don't control`.as(non(youControl)),
  phrase`you don't own`.as(non({ owner: 'you' })),
  phrase`you both own and control`.as({ owner: 'you', controller: 'you' }),
  phrase`(in|from) ${place}`,
  phrase`on the battlefield`.as(permanent),
  phrase`named ~`.to((context) => ({ name: context.face.name })),
  phrase`other than ${objects}`.to((is) => non({ is })),
  phrase`attached to ${anyObject}`.to((attachedTo) => ({ attachedTo })),
  phrase`that target[s] ${listOf(
    rule(() => [anyObject, anyPlayer]),
    'or',
  )}`.to((each) => either(each.map((targeting) => ({ targeting })))),
  phrase`that (is|'s|are) ${adjective}`,
  phrase`that (isn't|aren't) ${adjective}`.to(non),
  phrase`of the chosen color`.as({ color: { chosen: 'color' } }),
]);

const isOfCreatures = (filter: Filter): boolean =>
  'keyword' in filter || 'power' in filter || 'toughness' in filter || (filter.anyOf?.every(isOfCreatures) ?? false);

export const qualifier: Phrase<Qualifier> = rule<Qualifier>(() => [
  map(relation, (filter) => ({ filter })),
  phrase`with ${feature}`.to((filter) => ({ filter: described(filter), ofCreatures: isOfCreatures(filter) })),
  phrase`without ${feature}`.to((filter) => ({ filter: non(filter), ofCreatures: isOfCreatures(filter) })),
]);
