import { type Amount, all, among, bound, described, numberOf, type Ref, union } from '@uhrwerk/engine/cards';
import {
  type Context,
  contains,
  hasNode,
  isSame,
  later,
  type Mention,
  map,
  type Node,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
  series,
  usesName,
} from '../language/index.ts';
import { amount } from './amounts.ts';
import { type Joint, jointNoun } from './joint.ts';
import { aNoun, type Noun, noun, placed } from './noun.ts';
import { doneThisWay, linkedCards, narrowed, objects, oneOrSeveral, singleObjects } from './objects.ts';
import { pile } from './piles.ts';
import { whose } from './players.ts';
import { inPassing, them } from './pronouns.ts';
import { qualifier } from './qualifiers.ts';
import { either } from './qualities.ts';
import { type HowMany, howMany } from './targets.ts';
import { zoneName } from './zones.ts';

/** What a player picks from. */
export interface Selection extends HowMany {
  readonly among: Ref;
  readonly nouns?: readonly string[];
  readonly random?: true;
  readonly sort?: 'player';
  readonly joint?: Joint;
  readonly library?: 'optional' | 'asBefore';
}

/** Has the actor choose, before the instruction that is being read (608.2d). */
export function choose(selection: Selection, context: Context, purpose: 'choose' | 'search' = 'choose'): Ref {
  const { among: fitting, min = 1, max = 1, nouns, random, joint, library } = selection;
  if (min !== 0 && (min !== max || joint)) context.refuse('a choice between bounds');
  if (hasNode(fitting, ({ owner }) => owner === 'players')) context.refuse('a choice from each');
  if (nouns?.includes('source')) context.refuse('a choice of a source');
  // In "a creature and a land" one permanent can't be both.
  const taken = context.prelude.flatMap((each) =>
    each.kind === 'choose' && !selection.sort && !usesName(fitting, each.as) ? [bound(each.as)] : [],
  );
  const among: Ref = taken.length > 0 ? { kind: 'except', of: fitting, but: union(...taken) } : fitting;
  const pool = latestPool(context);
  if (!selection.sort && purpose === 'choose' && !(pool && contains(among, pool.ref))) {
    const as = context.bind({ silent: true, isFaint: true, isPool: true });
    context.prelude = [...context.prelude, { kind: 'remember', what: { kind: 'now', of: among }, as }];
  }
  const as = context.bind();
  const count: Amount = max === 'any' ? numberOf(among) : max;
  const player = context.actor === 'you' ? undefined : context.actor;
  const orFewer = min === max ? undefined : true;
  context.prelude = [
    ...context.prelude,
    { kind: 'choose', player, among, count, orFewer, random, together: joint?.(bound(as)), purpose, library, as },
  ];
  return context.mention(bound(as), { nouns, sort: selection.sort, plural: max !== 1, done: 'chosen' });
}

export interface Wanted extends HowMany {
  readonly noun: Noun;
  readonly joint?: Joint;
}

/** "A creature", "up to two lands". */
export const someOf: Phrase<Wanted> = rule<Wanted>(() => [
  map(aNoun, (each) => ({ noun: each })),
  phrase`${howMany} ${jointNoun}`.to((many, each) => ({ ...many, noun: each, joint: each.joint })),
  map(series(aNoun, 'or'), (each, context) =>
    each.some(({ filter }) => filter.zone || filter.controller)
      ? context.refuse('one place for two descriptions')
      : {
          noun: {
            filter: either(each.map(({ filter }) => filter)),
            plural: false,
            nouns: each.flatMap(({ nouns }) => nouns),
          },
        },
  ),
  phrase`a number of ${noun} equal to ${amount}`.to((each, many) => ({ min: many, max: many, noun: each })),
]);

const latestPool = (context: Context): Mention | undefined =>
  context.recall(({ isPool, isFaint }) => isPool === true && !isFaint);

/** The cards that were looked at, revealed or the like, but for those that have been picked or have gone. */
function theRest(context: Context): Ref {
  // Without such cards, it is what one choice has left over.
  const [only, another] = context.mentions.filter(({ isPool }) => isPool);
  const pool = latestPool(context) ?? (another ? undefined : only) ?? context.refuse('the rest of what');
  const since = context.mentions.slice(context.mentions.lastIndexOf(pool) + 1);
  // After "exile two of them" and "one of the exiled cards", there are two rests.
  const exiled = since.filter(({ done }) => done === 'exiled').map(({ ref }) => ref);
  const isPickedFrom = ({ kind, among: from }: Node) => kind === 'choose' && exiled.some((ref) => isSame(ref, from));
  if (hasNode(context.said, isPickedFrom)) context.refuse('the rest of which cards');
  const picked = since.flatMap(({ done, recalled, ref }) => (done === 'chosen' && !recalled ? [ref] : []));
  const left = among(pool.ref, { status: 'there' });
  return picked.length > 0 ? { kind: 'except', of: left, but: union(...picked) } : left;
}

/** Straight after a search, "the rest" are the cards that it has not found. */
function leftOver(context: Context): Ref {
  const rest = theRest(context);
  return (rest as Node).kind === 'among' && !latestPool(context)?.done ? context.refuse('the rest of a search') : rest;
}

/** Other pronouns pass over drawn cards. */
function justDrawn(context: Context): Ref | undefined {
  const latest = context.recall(({ plural, silent }) => plural === true && !silent);
  return latest?.done === 'drawn' ? latest.ref : undefined;
}

const pool: Phrase<Ref> = rule<Ref>(() => [
  phrase`(them|those|those cards|the revealed cards|the milled cards)`.to((context) =>
    latestPool(context) ? theRest(context) : (justDrawn(context) ?? them(context)),
  ),
  phrase`(the|those) ${doneThisWay}`,
  phrase`[the] ${linkedCards}`,
  inPassing(objects),
]);

/** It says what holds anyway: whoever acts, chooses. */
export const ofOwnChoice = phrase`of ${oneOf({ your: true, their: false })} choice`.to((isYours, context) =>
  isYours === (context.actor === 'you') ? null : context.refuse("another player's choice"),
);

const atRandom = optional(phrase`[chosen] at random`.as(true));

/** The one that is picked answers to the nouns of them all. */
const oneFrom = (among: Ref, context: Context): Selection => ({
  among,
  nouns: ['card', ...(context.recall(({ ref }) => ref === among)?.nouns ?? [])],
});

const selection: Phrase<Selection> = rule<Selection>(() => [
  phrase`${someOf} from ${whose} ${series(zoneName, '(or|and/or) [from your]')}`.to(
    ({ noun: { filter, nouns }, ...many }, owner, zones, context) =>
      zones.includes('library')
        ? context.refuse('a search')
        : { ...many, among: union(...zones.map((zone) => all(filter, { zone, owner }))), nouns },
  ),

  phrase`${someOf} from among ${pool}`.to(({ noun: { filter, nouns }, ...many }, from) => ({
    ...many,
    among: narrowed(from, filter),
    nouns,
  })),
  phrase`${someOf} from it ${optional(qualifier)}`.to(({ noun: { filter, nouns }, ...many }, more, context) => ({
    ...many,
    among: narrowed(theRest(context), described(filter, more?.filter ?? {})),
    nouns,
  })),
  phrase`${howMany} of ${pool} ${optional(ofOwnChoice)}`.to((many, from) => ({
    ...many,
    among: from,
    nouns: ['card'],
  })),
  phrase`(one|another)`.to((context) => ({ among: theRest(context), nouns: ['card'] })),
  phrase`(a|an) ${doneThisWay}`.to(oneFrom),
  phrase`(a|an) ${linkedCards}`.to(oneFrom),
  phrase`${someOf} ${optional(ofOwnChoice)}`.to(({ noun: each, ...many }, _, context) => ({
    ...many,
    among: all(placed(each, context), context.place?.controller ? context.place : {}),
    nouns: each.nouns,
  })),
  phrase`${someOf} at random ${qualifier}`.to(({ noun: { filter, nouns }, ...many }, where) => ({
    ...many,
    among: all(filter, where.filter),
    nouns,
    random: true,
  })),
]);

/** Objects that the actor picks: "a land you control", "one of them". */
export const picked: Phrase<Ref> = rule<Ref>(() => [
  phrase`${selection} ${atRandom}`.to((each, random, context) => choose({ random, ...each }, context)),
  phrase`${series(someOf, '(and|and/or)')} from among ${later(pool)}`.to((each, from, context) => {
    const refs = each.map(({ noun: { filter, nouns }, max }) =>
      choose({ min: 0, max, among: narrowed(from(context), filter), nouns }, context),
    );
    return context.mention(union(...refs), { plural: true, nouns: ['card'], done: 'chosen' });
  }),
]);

const thing: Phrase<Ref> = rule<Ref>(() => [
  pile,

  singleObjects,
  picked,
  phrase`the other`.to((context) => context.mention(theRest(context), { nouns: ['card'] })),
  phrase`the (rest|others|rest of the cards|rest of the revealed cards|rest of those cards|other cards)`.to((context) =>
    context.mention(leftOver(context), { plural: true, nouns: ['card'], done: 'left' }),
  ),
  phrase`all (other cards (revealed|exiled) this way|cards revealed this way that weren't put onto the battlefield)`.to(
    theRest,
  ),
]);

/** What an instruction acts on: certain objects, or those that the actor picks. */
export const things: Phrase<Ref> = rule(() => oneOrSeveral(thing));
