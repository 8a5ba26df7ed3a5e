import {
  all,
  bound,
  type Effect,
  type Effects,
  type MoveEffect,
  type Ref,
  union,
  type Zone,
} from '@uhrwerk/engine/cards';
import {
  type Context,
  hasNode,
  later,
  listOf,
  type Meaning,
  map,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
  several,
} from '../../language/index.ts';
import {
  choose,
  count,
  counterName,
  inPassing,
  number,
  objects,
  place,
  things,
  whose,
  zoneName,
} from '../../nouns/index.ts';
import { asStep } from '../steps.ts';
import { actorOf, resultOf } from './results.ts';

type Destination = Omit<MoveEffect, 'kind' | 'what'> & { readonly attacking?: true };
type Manner = Partial<Destination>;

/** A card only ever goes to its owner's zones (400.3). */
const owners = phrase`(your|their|its owner's|their owner's|their owners'|that player's|his owner's|her owner's|that card's owner's|a)`;

const counters = rule(() => [
  phrase`${count} [additional] ${counterName} counter[s]`.to((many, name) => [name, many] as const),
]);

const manner: Phrase<Manner> = rule<Manner>(() => [
  oneOf<Manner>({
    tapped: { tapped: true },
    'tapped and attacking': { tapped: true, attacking: true },
    transformed: { transformed: true },
    'face down': { faceDown: 'effect' },
    'under your control': { under: 'you' },
    "under (its|their|his|her) (owner|owners) 's control": { under: 'owner' },
  }),
  phrase`under their control`.to((context) =>
    context.actor === 'you' ? context.refuse("under another's control") : { under: context.actor },
  ),
  phrase`under ${whose} control`.to((under, context) => ({
    under: under === 'opponents' ? choose({ among: under, sort: 'player' }, context) : under,
  })),
  phrase`with ${listOf(counters, 'and')} on (it|them|each of them|him|her)`.to((each) => ({
    counters: Object.fromEntries(each),
  })),
  phrase`attached to ${later(things)}`.to((host, context) => ({
    attachedTo: context.having({ mentions: context.mentions }, host),
  })),
]);

const manners: Phrase<Manner> = rule(() => [map(several(manner, '[and]'), (each) => Object.assign({}, ...each))]);

const order: Phrase<Manner> = rule<Manner>(() => [
  phrase`in any order`.to(({ actor }) => ({ orderedBy: actor })),
  phrase`in a random order`.as({ random: true }),
]);

const library = rule(() => [phrase`of ${owners} (library|libraries)`, phrase`of that library`]);

const destination: Phrase<Destination> = rule<Destination>(() => [
  phrase`(to|into) ${owners} ${oneOf({ 'hand[s]': 'hand', 'graveyard[s]': 'graveyard' })}`.to((_, to) => ({ to })),
  phrase`(to|onto) the battlefield ${optional(manners)}`.to((how, context) => ({
    to: 'battlefield',
    under: actorOf(context),
    ...how,
  })),
  phrase`[back] on top ${optional(library)} ${optional(order)}`.to((_, how) => ({ to: 'library', ...how })),
  phrase`back ${order}`.to((how) => ({ to: 'library', ...how })),
  phrase`on the bottom ${optional(library)} ${optional(order)}`.to((_, how) => ({
    to: 'library',
    bottom: true,
    ...how,
  })),
  phrase`${optional(phrase`into ${owners} library`)} ${oneOf({ second: 1, third: 2, fourth: 3, fifth: 4, seventh: 6 })} from the top`.to(
    (_, depth) => ({ to: 'library', depth }),
  ),
  phrase`into ${owners} library just beneath the top ${number} cards of that library`.to((_, depth) => ({
    to: 'library',
    depth,
  })),
]);

/** What is moved. Where it is said to come from says nothing new of objects that are known. */
const cargo: Phrase<Ref> = rule<Ref>(() => [
  things,
  phrase`${objects} from ${inPassing(place)}`.to((what, _, context) =>
    hasNode(what, ({ kind }) => kind === 'all') ? context.refuse('cards from two places') : what,
  ),
  phrase`[all cards from|all the cards from|the cards in|the cards from] ${whose} ${listOf(zoneName, 'and')}`.to(
    (owner, zones, context) => {
      const each = zones.map((zone) => all({ zone, owner }));
      return context.mention(each.length > 1 ? union(...each) : (each[0] as Ref), { plural: true, nouns: ['card'] });
    },
  ),
  phrase`all graveyards`.as(all({ zone: 'graveyard' })),
  phrase`all opponents' graveyards`.as(all({ zone: 'graveyard', owner: 'opponents' })),
  phrase`${later(things)} from ${inPassing(place)}`.to((what, place, context) => {
    const ref = context.having({ place }, what);
    return hasNode([ref, context.targets, context.prelude], ({ zone }) => zone === place.zone)
      ? ref
      : context.refuse('cards from where');
  }),
]);

const DONE: Partial<Record<Zone, string>> = {
  exile: 'exiled',
  graveyard: 'put into a graveyard',
  hand: 'put into a hand',
  battlefield: 'put onto the battlefield',
};

function move(moving: Meaning<Ref>, going: Meaning<Destination>, context: Context): Effects {
  const what = moving(context);
  const { plural, nouns } = context.recall(({ ref }) => ref === what) ?? {};
  const { attacking, under, ...rest } = context.having({ partner: what }, going);
  const done = DONE[rest.to] ?? 'put into a library';
  // What comes out of a library, or onto the battlefield, is spoken of as it is there.
  const hasEntered = rest.to === 'battlefield';
  if (rest.to !== 'exile' && !hasEntered && !plural)
    context.mention({ kind: 'owner', of: what }, { sort: 'player', isFaint: true });
  const isNew = hasEntered || hasNode(what, ({ kind }) => kind === 'top');
  const as = isNew
    ? context.bind({
        done,
        plural,
        nouns: hasEntered ? nouns && [...nouns, 'permanent'] : nouns,
        hasEntered,
        isPool: rest.to === 'exile',
      })
    : resultOf(done, context);
  const effect: Effect = { kind: 'move', what, ...rest, under: under === 'you' ? undefined : under, as };
  return attacking ? [effect, { kind: 'joinAttack', what: bound(as) }] : [effect];
}

const exiled: Phrase<Destination> = rule<Destination>(() => [
  phrase`face down`.as({ to: 'exile', faceDown: 'effect' }),
  phrase`until ~ leaves the battlefield`.as({ to: 'exile', untilSourceLeaves: true }),
  phrase`with ${counters} on (it|them)`.to(([name, many]) => ({ to: 'exile', counters: { [name]: many } })),
]);

const delivery: Phrase<Effects> = rule<Effects>(() => [
  phrase`${later(cargo)} ${later(destination)}`.to(move),
  phrase`${later(destination)} ${later(cargo)}`.to((going, moving, context) => move(moving, going, context)),
]);

/** Two places in a library to choose from, by the words for them. */
const topOrBottom = oneOf<Readonly<Record<string, Manner>>>({
  "on [their choice of|your choice of] the top or bottom of (their|its owner's|your) library": {
    top: {},
    bottom: { bottom: true },
  },
  "into (their|its owner's) library second from the top or on the bottom": {
    'second from the top': { depth: 1 },
    bottom: { bottom: true },
  },
});

const isZones = (ref: Ref): boolean =>
  typeof ref === 'object' && (ref.kind === 'all' || (ref.kind === 'union' && ref.of.every(isZones)));

export const movingVerb: Phrase<Effects> = rule<Effects>(() => [
  phrase`(return|returns|put|puts) ${listOf(asStep(delivery), 'and')}`.to((each) => each.flat()),
  phrase`exile[s] ${later(cargo)} ${optional(later(exiled))}`.to((moving, going = () => ({ to: 'exile' }), context) =>
    move(moving, going, context),
  ),
  phrase`shuffle[s] ${later(cargo)} into ${owners} (library|libraries)`.to((moving, _, context) => {
    const effects = move(moving, () => ({ to: 'library', shuffle: true }), context);
    const [effect] = effects;
    // 701.24c: a player shuffles even if their zone was empty.
    return effect?.kind === 'move' &&
      hasNode(effect.what, ({ owner }) => owner === context.actor) &&
      isZones(effect.what)
      ? [
          { ...effect, shuffle: undefined, random: true },
          { kind: 'shuffle', player: context.actor },
        ]
      : effects;
  }),
  phrase`put[s] ${things} ${topOrBottom}`.to((what, places, context) => {
    if (context.recall(({ ref }) => ref === what)?.plural && hasNode(what, ({ kind }) => kind === 'target'))
      context.refuse('one choice for several');
    const options = Object.entries(places).map(([words, how]) => [
      words,
      [{ kind: 'move', what, to: 'library', ...how }],
    ]);
    return [{ kind: 'option', player: actorOf(context), options: Object.fromEntries(options) }];
  }),
]);
