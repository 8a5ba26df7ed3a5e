import { all, type Effects, numberOf, type Ref, union, type Zone } from '@uhrwerk/engine/cards';
import { type Context, contains, listOf, map, oneOf, type Phrase, phrase, rule, series } from '../../language/index.ts';
import {
  amount,
  choose,
  count,
  half,
  noun,
  number,
  rounding,
  someOf,
  things,
  type Wanted,
  whose,
} from '../../nouns/index.ts';
import { introduced, soMany } from './results.ts';

const libraryOf = (owner: Ref): Ref => all({ zone: 'library', owner });

/** Cards that are shown become those to pick from, unless they have been picked already. */
function shown(done: string, context: Context): string {
  const { plural, nouns, done: before } = context.mentions.at(-1) ?? {};
  return context.bind({ done, plural, nouns, isPool: before !== 'chosen', silent: before === 'chosen' });
}

const zone = oneOf<Zone>({ library: 'library', graveyard: 'graveyard', hand: 'hand' });

const wanted: Phrase<readonly Wanted[]> = rule<readonly Wanted[]>(() => [
  map(someOf, (only) => [only]),

  series(someOf, '(and|and/or)'),
  phrase`all ${noun}`.to((each) => [{ min: 0, max: 'any', noun: each }]),
]);

/** 701.23b, 701.23d: what has a stated quality may stay unfound. */
function search(
  owner: Ref,
  zones: readonly Zone[],
  each: readonly Wanted[],
  context: Context,
  isAndOr = false,
): Effects {
  const found: Ref[] = [];
  for (const { noun, min = 1, max = 1, joint } of each) {
    const places = zones.map((zone) => all(noun.filter, { zone, owner }));
    const cards = places.length === 1 ? (places[0] as Ref) : union(...places);
    const isStated = Object.keys(noun.filter).length > 0 || joint;
    const library = isAndOr && zones.includes('library') ? (found.length > 0 ? 'asBefore' : 'optional') : undefined;
    found.push(
      choose({ among: cards, min: isStated ? 0 : min, max, nouns: noun.nouns, joint, library }, context, 'search'),
    );
  }
  const plural = each.length > 1 || (each[0]?.max ?? 1) !== 1;
  context.mention(found.length > 1 ? union(...found) : (found[0] as Ref), { plural, nouns: ['card'], isPool: true });
  return [];
}

const digging = oneOf({ 'reveal[s]': 'reveal', 'exile[s]': 'exile' });

export const libraryVerb: Phrase<Effects> = rule<Effects>(() => [
  phrase`${oneOf({ '(scry|scries)': 'scry', 'surveil[s]': 'surveil' })} ${rule(() => [number, phrase`a number of cards equal to ${amount}`])}`.to(
    (kind, count, { actor }) => [{ kind, player: actor, count }],
  ),
  phrase`mill[s] ${soMany(phrase`card[s]`)}`.to((count, context) => [
    { kind: 'mill', player: context.actor, count, as: introduced('milled', count, context, { isPool: true }) },
  ]),
  phrase`mill[s] half (your|their) library ${rounding}`.to((round, { actor }) => [
    { kind: 'mill', player: actor, count: half(numberOf(libraryOf(actor)), round) },
  ]),
  phrase`shuffle[s] [your library|their library|that library]`.to(({ actor }) => [{ kind: 'shuffle', player: actor }]),
  phrase`look[s] at ${things}`.to((at, context) => [
    { kind: 'look', player: context.actor, at, as: shown('looked at', context) },
  ]),
  phrase`reveal[s] ${things}`.to((what, context) =>
    contains(context.targets, 'faceDown')
      ? context.refuse('what a face-down card is')
      : [{ kind: 'reveal', what, as: shown('revealed', context) }],
  ),
  phrase`search[es] ${whose} ${listOf(zone, 'and')} for ${wanted}`.to(search),
  phrase`search[es] ${whose} ${series(zone, 'and/or')} for ${wanted}`.to((owner, zones, each, context) =>
    search(owner, zones, each, context, true),
  ),
  phrase`${digging} cards from the top of ${whose} library until (you|they|that player) (reveal|reveals|exile|exiles) ${count} ${noun}`.to(
    (verb, player, many, { filter, nouns }, context) => {
      const done = verb === 'exile' ? 'exiled' : 'revealed';
      const as = context.bind({ done, plural: true, nouns: ['card'], isPool: true });
      const found = context.bind({ nouns, plural: many !== 1 });
      return [
        {
          kind: verb === 'exile' ? 'exileUntil' : 'revealUntil',
          player,
          filter,
          count: many === 1 ? undefined : many,
          as,
          found,
        },
      ];
    },
  ),
]);
