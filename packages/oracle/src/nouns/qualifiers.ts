import {
  type Amount,
  all,
  among,
  attacking,
  BASIC_LAND_TYPES,
  bound,
  described,
  exists,
  type Filter,
  is,
  non,
  numberOf,
  permanent,
  type Ref,
  type Trait,
  union,
  youControl,
} from '@uhrwerk/engine/cards';
import { listOf, map, oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { involving, pastEvent } from './history.ts';
import { allOfThese, compared } from './logic.ts';
import { properName } from './names.ts';
import { aNoun, noun } from './noun.ts';
import { plus } from './numbers.ts';
import { anyObject, definite, objects, whoseObject } from './objects.ts';
import { anyPlayer } from './players.ts';
import { inPassing, it } from './pronouns.ts';
import { adjective, either, feature, measure } from './qualities.ts';
import { counted, trait } from './tallies.ts';
import { subtypeWord } from './vocabulary.ts';
import { place } from './zones.ts';

/** What follows a noun and narrows it. */
export interface Qualifier {
  readonly filter: Filter;
  /** It makes sense of creatures only. */
  readonly ofCreatures?: boolean;
}

const anybody = rule(() => [anyObject, anyPlayer]);
/** A spell or ability with such a target. "A creature" is a permanent (109.2). */
export const aimedAt = (ref: Ref): Filter => ({
  targeting: typeof ref === 'object' && ref.kind === 'all' && !ref.filter.zone ? all(permanent, ref.filter) : ref,
});

const blockersOf = (of: Ref): Filter => ({ is: { kind: 'blockersOf', of } });
const blockedBy = (of: Ref): Filter => ({ is: { kind: 'blockedBy', of } });
const sharing = (trait: Trait, other: Ref): Filter => ({ shares: { trait, with: other } });

/** It may also follow "is". */
export const relation: Phrase<Filter> = rule<Filter>(() => [
  phrase`named ${properName}`.to((name) => ({ name })),
  phrase`attached to ${anybody}`.to((attachedTo) => ({ attachedTo })),
  phrase`blocking ${anyObject}`.to(blockersOf),
  phrase`blocked by ${anyObject}`.to(blockedBy),
  phrase`blocking or blocked by ${anyObject}`.to((other) => either([blockersOf(other), blockedBy(other)])),
  phrase`attacking ${anyPlayer} ${optional(phrase`(or|and/or) ${anyObject}`)}`.to((player, other) => ({
    ...attacking,
    attacks: other ? union(player, other) : player,
  })),
  phrase`attacking alone`.as({
    status: 'attacking',
    if: { kind: 'compare', amount: numberOf(all(attacking)), equals: 1 },
  }),
  phrase`of (the chosen|that) color`.as({ color: { chosen: 'color' } }),
  phrase`of (the chosen|that) [creature|land] type`.to((context) => ({
    [context.recall(({ done }) => done === 'card type') ? 'type' : 'subtype']: { chosen: 'name' },
  })),
]);

/** It follows "that", or the subject of a condition. */
export const relationVerb: Phrase<Filter> = rule<Filter>(() => [
  phrase`target[s] ${listOf(anybody, 'or')}`.to((each) => either(each.map(aimedAt))),
  phrase`share[s] a ${trait} with each ${counted}`.to((what, others) => ({
    if: compared(numberOf(among(others, non(sharing(what, bound('it'))))), { equals: 0 }),
  })),
  phrase`share[s] (a|at least one) ${trait} with ${anyObject}`.to(sharing),
  phrase`(doesn't|don't) share a ${trait} with ${anyObject}`.to((what, other) => non(sharing(what, other))),
  phrase`(has|have) ${comparative}`,
  phrase`doesn't have the same name as another ${noun}`.to(({ filter }) =>
    non({ if: exists(all(filter, non({ is: bound('it') }), sharing('name', bound('it')))) }),
  ),
  phrase`(doesn't|don't) have ${comparative}`.to(non),
  phrase`has the ${oneOf({ '(greatest|highest)': 'greatest', '(least|lowest)': 'least' })} ${measure} or is tied for [the] (greatest|highest|least|lowest) ${measure} among ${counted}`.to(
    (kind, key, _, of) => ({ [key]: { equals: { kind, amount: own(key), of } } }),
  ),
  phrase`target[s] only ${listOf(anybody, 'or')}`.to((each) => ({
    if: allOfThese([
      compared(numberOf({ kind: 'targetsOf', of: bound('it') }), { equals: 1 }),
      is(bound('it'), either(each.map(aimedAt))),
    ]),
  })),
]);

const complement: Phrase<Filter> = rule<Filter>(() => [
  adjective,
  relation,
  map(listOf(aNoun, 'or'), (each) => either(each.map(({ filter }) => filter))),
  map(noun, ({ filter }) => filter),
  phrase`both ${adjective} and ${adjective}`.to((a, b) => described(a, b)),
  map(listOf(subtypeWord, '(or|and/or)'), (each) => either(each.map(({ name }) => ({ subtype: name })))),
  phrase`one or more colors`.as({ colorCount: { atLeast: 1 } }),
]);

const own = (kind: 'power' | 'toughness' | 'manaValue'): Amount => ({ kind, of: bound('it') });

const comparative: Phrase<Filter> = rule<Filter>(() => [
  phrase`the same ${oneOf({ name: 'name', 'mana value': 'manaValue' })} as ${anyObject}`.to(sharing),
  phrase`(the chosen|that) name`.as({ name: { chosen: 'name' } }),
  phrase`the ${oneOf({ '(greatest|highest)': 'greatest', '(least|lowest)': 'least' })} ${measure} among ${counted}`.to(
    (kind, key, of) => ({ [key]: { equals: { kind, amount: own(key), of } } }),
  ),
  phrase`${oneOf({ lesser: -1, greater: 1 })} ${measure}`.to((sign, kind, context) => {
    // After a cast, it is less than that spell, whatever card has come up since.
    const cast = context.recall(({ ref, nouns }) => ref === 'eventSubject' && nouns?.includes('spell') === true);
    const limit = plus({ kind, of: cast?.ref ?? it(context) }, sign);
    return { [kind]: sign < 0 ? { atMost: limit } : { atLeast: limit } };
  }),
  phrase`equal or lesser ${measure}`.to((kind, context) => ({ [kind]: { atMost: { kind, of: it(context) } } })),
  phrase`${measure} ${oneOf({ 'greater than': 1, 'equal to': 0, 'less than': -1 })} (its|their) ${measure}`.to(
    (key, sign, other, context) => {
      if (key === other) context.refuse('a measure of another object');
      const limit = plus(own(other), sign);
      return {
        if: compared(own(key), sign > 0 ? { atLeast: limit } : sign < 0 ? { atMost: limit } : { equals: limit }),
      };
    },
  ),
  phrase`${whoseObject} ${measure}`.to((of, kind) => ({ [kind]: { equals: { kind, of } } })),
  phrase`${measure} ${oneOf({ 'greater than': [1, 1], 'less than': [-1, -1], 'less than or equal to': [-1, 0] })} ${definite} 's`.to(
    (kind, [sign, by], of) => {
      const limit = plus({ kind, of }, by);
      return { [kind]: sign < 0 ? { atMost: limit } : { atLeast: limit } };
    },
  ),
]);

const ofAnything: Phrase<Filter> = rule<Filter>(() => [
  relation,
  phrase`[that] ${anyPlayer} control[s|led]`.to((controller) => ({ controller })),
  phrase`${anyPlayer} own[s]`.to((owner) => ({ owner })),
  phrase`you don't control`.as(non(youControl)),
  phrase`(you don't own|but don't own)`.as(non({ owner: 'you' })),
  phrase`you both own and control`.as({ owner: 'you', controller: 'you' }),
  phrase`(in|from) ${place}`,
  phrase`in each graveyard`.as({ zone: 'graveyard', owner: 'players' }),
  phrase`put onto the battlefield with (~|^)`.as({ is: 'summoned' }),
  phrase`on the battlefield`.as(permanent),
  phrase`not named ${properName}`.to((name) => non({ name })),
  phrase`(other than|except for) ${objects}`.to((is) => non({ is })),
  phrase`other than ${definite} or ${definite}`.to((one, other) => non({ is: union(one, other) })),
  phrase`that ${relationVerb}`,
  phrase`that (is|'s|are) ${complement}`,
  phrase`that (isn't|aren't|'s not) ${complement}`.to(non),
  phrase`that attacked during their controller's last turn`.as({ attackedLastTurn: true }),
  phrase`that didn't attack this turn`.as(
    non({ is: { kind: 'involved', event: { type: 'attack' }, part: 'subject' } }),
  ),
  phrase`dealt damage by ${objects} this turn`.to((source) => ({
    is: involving({ event: { type: 'damage', source }, part: 'subject' }),
  })),
  phrase`${objects} (is|'s) blocking`.to(blockedBy),
  phrase`with ${comparative}`,
  phrase`controlled by ${anyPlayer}`.to((controller) => ({ controller })),
  phrase`of the ${oneOf({ color: 'color', 'creature type': 'creatureType' })} of your choice`.to((what, context) => {
    context.prelude = [...context.prelude, { kind: 'name', what }];
    return what === 'color' ? { color: { chosen: 'color' } } : { subtype: { chosen: 'name' } };
  }),
  phrase`that (was|were) put there ${oneOf({ 'from the battlefield this turn': 'battlefield', '[from anywhere] this turn': undefined })}`.to(
    (from) => ({
      is: { kind: 'involved', event: { type: 'move', from, to: 'graveyard' }, part: 'result' },
    }),
  ),
  phrase`dealt damage this turn`.to(() => ({ is: involving({ event: { type: 'damage' }, part: 'subject' }) })),
  phrase`other than ${aNoun}`.to(({ filter }) => non(filter)),
  phrase`with a basic land type`.as({ anyOf: Object.keys(BASIC_LAND_TYPES).map((subtype) => ({ subtype })) }),
  phrase`each with ${feature}`,
  phrase`from (a|an) ${noun}`.to(({ filter, nouns }, context) =>
    nouns.at(-1) === 'source' ? { source: all(filter) } : context.refuse('from what'),
  ),
  phrase`that ${oneOf({ crewed: 'crew', saddled: 'saddle' })} (it|~) this turn`.to((detail) => ({
    is: involving({ event: { type: 'keyword', detail, source: 'self' }, part: 'subject' }),
  })),
  // Before the list of events, which would read "blocked" without its object.
  phrase`that blocked or (was|were) blocked by ${anyObject} this turn`.to((other) => ({
    is: union(
      involving({ event: { type: 'block', source: other }, part: 'subject' }),
      involving({ event: { type: 'block', subject: other }, part: 'source' }),
    ),
  })),
  phrase`that ${listOf(pastEvent, 'or')} this turn`.to((events, context) => {
    const each = events.map((event) => event(undefined));
    // What has left is not there to be found.
    if (each.some(({ event }) => event.type === 'move' && event.to !== 'battlefield'))
      context.refuse('objects that have gone');
    return { is: union(...each.map(involving)) };
  }),
  phrase`except for ${noun}`.to(({ filter }) => non(filter)),
]);

const isOfCreatures = (filter: Filter): boolean =>
  'keyword' in filter || 'power' in filter || 'toughness' in filter || (filter.anyOf?.every(isOfCreatures) ?? false);

export const qualifier: Phrase<Qualifier> = rule<Qualifier>(() => [
  map(inPassing(ofAnything), (filter) => ({ filter })),
  phrase`(with|that has|that have) ${feature}`.to((filter) => ({
    filter: described(filter),
    ofCreatures: isOfCreatures(filter),
  })),
  phrase`(without|that doesn't have) ${feature}`.to((filter) => ({
    filter: non(filter),
    ofCreatures: isOfCreatures(filter),
  })),
]);
