import { type Amount, all, bound, type Effects, type Filter, numberOf, type Ref } from '@uhrwerk/engine/cards';
import { type Context, optional, type Phrase, phrase, rule } from '../../language/index.ts';
import { choose, half, noted, noun, number, objects, picked, rounding, someOf, whose } from '../../nouns/index.ts';
import { actorOf, introduced, resultOf, soMany } from './results.ts';

const cards = rule(() => [soMany(phrase`card[s]`)]);

const handOf = (owner: Ref, filter: Filter = {}): Ref => all(filter, { zone: 'hand', owner });

/** "That many" are then those that were discarded, unless that was their number already. */
function discarded(many: Amount, context: Context): string {
  const as = introduced('discarded', many, context);
  if ((many !== 1 && many !== context.thatMuch) || context.thatMuch === undefined)
    context.thatMuch = numberOf(bound(as));
  return as;
}

const discardThose = (what: Ref, context: Context): Effects => [
  { kind: 'discardThose', what, as: discarded(2, context) },
];

const discardPicked: Phrase<Ref> = rule<Ref>(() => [
  phrase`${someOf} ${optional(phrase`at random`.as(true))}`.to(
    ({ noun: { filter, nouns }, ...many }, random, context) =>
      nouns.includes('card') && !(random && many.min !== many.max)
        ? choose({ ...many, among: handOf(context.actor, filter), nouns, random }, context)
        : context.refuse('no card'),
  ),
]);

/** The cards of a hand become those to pick from. */
const shown = (context: Context): string =>
  context.bind({ done: 'revealed', plural: true, nouns: ['card'], isPool: true });

export const cardVerb: Phrase<Effects> = rule<Effects>(() => [
  phrase`draw[s] ${cards}`.to((count, context) => {
    const as = introduced('drawn', count, context, { isFaint: true });
    if (typeof count === 'object') context.thatMuch ??= numberOf(bound(as));
    return [{ kind: 'draw', player: context.actor, count, as }];
  }),
  phrase`draw[s] another card`.to((context) => [{ kind: 'draw', player: context.actor, count: 1 }]),
  phrase`discard[s] ${cards} ${optional(phrase`at random`.as(true))}`.to((count, random, context) => [
    { kind: 'discard', player: context.actor, count, random, as: discarded(count, context) },
  ]),
  phrase`discard[s] (your hand|their hand|their hands|all the cards in your hand|all the cards in their hand)`.to(
    (context) => discardThose(handOf(context.actor), context),
  ),
  phrase`discard[s] half the cards in (your|their) hand ${rounding}`.to((round, context) => [
    { kind: 'discard', player: context.actor, count: half(numberOf(handOf(context.actor)), round) },
  ]),
  phrase`discard[s] all ${noun}`.to(({ filter }, context) => discardThose(handOf(context.actor, filter), context)),
  phrase`discard[s] ${discardPicked}`.to(discardThose),
  phrase`discard[s] ${rule(() => [objects, picked])}`.to((what, context) => [
    { kind: 'discardThose', what, as: resultOf('discarded', context) },
  ]),
  phrase`reveal[s] (your|their) hand[s]`.to((context) => [
    { kind: 'reveal', what: handOf(context.actor), as: shown(context) },
  ]),
  phrase`look[s] at ${whose} hand`.to((owner, context) => [
    { kind: 'look', player: context.actor, at: handOf(owner), as: shown(context) },
  ]),
  phrase`draw[s] ${cards} and reveal[s] (it|them)`.to((count, context) => {
    const as = introduced('drawn', count, context);
    return [
      { kind: 'draw', player: context.actor, count, as },
      { kind: 'reveal', what: bound(as) },
    ];
  }),
  phrase`draw[s] up to ${number} card[s]`.to((max, context) => {
    const as = context.bind();
    return [
      { kind: 'number', player: actorOf(context), min: 0, max, as },
      { kind: 'draw', player: context.actor, count: noted(as) },
    ];
  }),
  phrase`discard[s] another card at random`.to(({ actor }) => [
    { kind: 'discard', player: actor, count: 1, random: true },
  ]),
]);
