import {
  type Amount,
  all,
  anyOf,
  beholding,
  bound,
  type CostAction,
  described,
  type Filter,
  itself,
  numberOf,
  type ObjectCost,
  type Zone,
} from '@uhrwerk/engine/cards';
import {
  type Context,
  hasNode,
  listOf,
  type Mention,
  map,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
  series,
} from '../language/index.ts';
import { aNoun, isCard, noun, number, numeral } from '../nouns/index.ts';

/** Which objects a cost takes, and how many. */
interface Things extends Pick<ObjectCost, 'filter' | 'count' | 'orMore' | 'total'> {
  readonly nouns?: readonly string[];
}

const ownZone = oneOf<Zone>({ 'your graveyard': 'graveyard', 'your hand': 'hand' });

const things: Phrase<Things> = rule<Things>(() => [
  phrase`~ ${optional(phrase`from ${ownZone}`)}`.to((zone, context) => {
    context.mention('self');
    return { filter: zone ? described(itself, { zone }) : itself, count: 1 };
  }),
  phrase`it`.to((context) =>
    context.recall(({ silent }) => !silent)?.ref === 'self'
      ? { filter: itself, count: 1 }
      : context.refuse('paying with what'),
  ),
  phrase`^`.to((context) => ({ filter: { is: context.mention('granter') }, count: 1 })),
  phrase`(enchanted|equipped) (creature|land|permanent|artifact)`.to((context) => ({
    filter: { is: context.mention('host') },
    count: 1,
  })),
  map(aNoun, ({ filter, nouns }) => ({ filter, nouns, count: 1 })),
  map(series(aNoun, 'or'), (each) => ({
    filter: anyOf(...each.map(({ filter }) => filter)),
    nouns: each.flatMap(({ nouns }) => nouns),
    count: 1,
  })),
  phrase`${number} ${noun}`.to((count, { filter, nouns }) => ({ filter, nouns, count })),
  phrase`${oneOf({ 'any number of': 0, 'one or more': 1 })} ${noun}`.to((count, { filter, nouns }) => ({
    filter,
    nouns,
    count,
    orMore: true,
  })),
  phrase`any number of ${noun} with total ${oneOf({ power: 'power', 'mana value': 'manaValue' })} ${numeral} or greater`.to(
    ({ filter, nouns }, of, atLeast) => ({ filter, nouns, count: 1, total: { of, atLeast } }),
  ),
  phrase`the top ${noun} of your graveyard`.to(({ filter, nouns }) => ({
    filter: { zone: 'graveyard', is: { kind: 'last', of: all(filter, { zone: 'graveyard', owner: 'you' }) } },
    nouns,
    count: 1,
  })),
  phrase`all ${noun}`.to(({ filter, nouns }) => ({ filter, nouns, count: numberOf(all(filter)) })),
]);

const PARTICIPLES: Record<CostAction, string> = {
  sacrifice: 'sacrificed',
  discard: 'discarded',
  exile: 'exiled',
  return: 'returned',
  reveal: 'revealed',
  tap: 'tapped',
};

/** Lets the text speak of "the sacrificed creature". The engine binds what was paid under the action's name. */
export function mentionPaid(
  { action, filter, count, orMore }: ObjectCost,
  context: Context,
  about?: Omit<Mention, 'ref'>,
): void {
  if (filter.is !== 'self')
    context.mention(bound(action), { done: PARTICIPLES[action], plural: count !== 1 || orMore === true, ...about });
}

/** The rules narrow a cost to what the payer has, so it can't take what the text says is anybody's. */
function paying(action: CostAction, { nouns, ...what }: Things, context: Context): ObjectCost {
  const zone = action === 'discard' ? 'hand' : what.filter.allOf?.find((each) => each.zone)?.zone;
  const filter = zone ? { ...what.filter, zone } : what.filter;
  const isOffBattlefield = (filter.zone ?? 'battlefield') !== 'battlefield';
  if (isCard({ nouns }) && !isOffBattlefield) context.refuse('a card in no zone');
  const isOwn =
    filter.is ||
    hasNode(filter, (node) => (isOffBattlefield ? node.owner : node.controller) !== undefined) ||
    action === 'discard' ||
    action === 'sacrifice';
  if (!isOwn || [filter.owner, filter.controller].includes('opponents'))
    context.refuse("paying with another's objects");
  if (isOffBattlefield && (action === 'return' || action === 'sacrifice')) context.refuse('paying from another zone');
  const cost: ObjectCost = { kind: 'objects', action, ...what, filter };
  mentionPaid(cost, context, { nouns });
  return cost;
}

const each = (action: CostAction) => (all: readonly Things[], context: Context) =>
  all.map((what) => paying(action, what, context));

const topCards = (count: Amount): Things => ({
  filter: { zone: 'library', is: { kind: 'top', count, of: 'you' } },
  count,
});

const HAND = { zone: 'hand', owner: 'you' } satisfies Filter;
const manyThings = rule(() => [listOf(things, 'and')]);

export const objectCosts: Phrase<readonly ObjectCost[]> = rule<readonly ObjectCost[]>(() => [
  phrase`sacrific(e|es|ing) ${manyThings} [of their choice]`.to(each('sacrifice')),
  phrase`discard[s|ing] ${manyThings}`.to(each('discard')),
  phrase`discard[s|ing] ${things} at random`.to((what, context) => [
    { ...paying('discard', what, context), random: true },
  ]),
  phrase`discard[s|ing] (your|their) hand`.to((context) => [
    paying('discard', { filter: {}, count: numberOf(all(HAND)) }, context),
  ]),
  phrase`exil(e|es|ing) ${manyThings}`.to((all, context) =>
    new Set(all.map(({ filter }) => filter.zone ?? 'battlefield')).size > 1 && all[0]?.filter === itself
      ? context.refuse('exiling from where')
      : each('exile')(all, context),
  ),
  phrase`exile the top ${rule(() => [phrase`card`.as(1), phrase`${number} cards`])} of your library`.to(
    (count, context) => {
      context.mention(bound('exile'), { done: 'exiled', plural: count !== 1, nouns: ['card'] });
      return [paying('exile', topCards(count), context)];
    },
  ),
  phrase`return[s|ing] ${manyThings} to (its|their) (owner|owners) 's hand[s]`.to(each('return')),
  phrase`reveal[s] ${manyThings}`.to((all, context) =>
    all.every(({ filter }) => filter.zone === 'hand') ? each('reveal')(all, context) : context.refuse('revealing what'),
  ),
  phrase`tap[s|ping] ${manyThings}`.to(each('tap')),
  phrase`behold[s] ${things}`.to(({ filter, count, nouns }, context) => {
    const cost = beholding(filter, count);
    mentionPaid(cost, context, { nouns, done: 'beheld' });
    return [cost];
  }),
  // The permanent knows the card as one that it has exiled (607.2q).
  phrase`behold ${aNoun} and exile it`.to(({ filter }) => [
    { ...beholding(filter, 1), action: 'exile', orFrom: 'hand' },
  ]),
]);
