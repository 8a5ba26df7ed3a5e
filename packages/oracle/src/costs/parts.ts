import {
  type Amount,
  blighting,
  bound,
  type Cost,
  type CostChoices,
  collectingEvidence,
  exerting,
  foraging,
  itself,
  type ManaSymbols,
  payingLife,
  processing,
  puttingBack,
  puttingCounters,
  type Ref,
  removingCountersAmong,
  revealingHand,
  tapSelf,
  unattaching,
  untapping,
} from '@uhrwerk/engine/cards';
import {
  type Context,
  later,
  listOf,
  map,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
  several,
  token,
  withWords,
} from '../language/index.ts';
import {
  amount,
  aNoun,
  count,
  counterName,
  forEach,
  mana,
  noted,
  noun,
  number,
  numeral,
  times,
  whoseObject,
} from '../nouns/index.ts';
import { objectCosts } from './objects.ts';

type Costs = readonly Cost[];

/** An X that the text defines is so much generic mana (107.3c). */
function manaCost(symbols: ManaSymbols, context: Context): Costs {
  const [first, ...others] = symbols.split('{X}');
  if (others.length === 0 || context.x === 'x') return [{ kind: 'mana', mana: symbols }];
  const x = context.x ?? context.refuse('X without a value');
  const rest = first + others.join('');
  const generic: Cost = { kind: 'mana', mana: '{1}', times: times(others.length, x) };
  return rest === '' ? [generic] : [generic, { kind: 'mana', mana: rest }];
}

const energySymbols = token((text) => (/^(?:\{E\})+$/.test(text) ? text.length / 3 : undefined));
const energy = (count: Amount): Costs => [{ kind: 'removeCounters', counter: 'energy', count, from: 'you' }];

/** What follows "pay". */
const price: Phrase<Costs> = rule<Costs>(() => [
  map(mana, manaCost),
  phrase`[an additional] ${mana} ${forEach}`.to((symbols, each, context) =>
    symbols.includes('X') ? context.refuse('X for each') : [{ kind: 'mana', mana: symbols, times: each }],
  ),
  phrase`${mana} plus an additional ${mana} ${forEach}`.to((base, symbols, each) => [
    { kind: 'mana', mana: base },
    { kind: 'mana', mana: symbols, times: each },
  ]),
  phrase`${whoseObject} mana cost`.to((of) => [{ kind: 'mana', mana: '', costOf: of }]),
  phrase`an additional ${mana}`.to(manaCost),
  phrase`${number} life ${optional(forEach)}`.to((life, each = 1) => [payingLife(times(life, each))]),
  phrase`life equal to ${amount}`.to((life) => [payingLife(life)]),
  phrase`half your life, rounded up`.as([
    payingLife({ kind: 'quotient', of: { kind: 'life', of: 'you' }, by: 2, round: 'up' }),
  ]),
  map(energySymbols, energy),
  phrase`${number} {E}`.to(energy),
  phrase`{E} ${forEach}`.to(energy),
  phrase`an amount of {E} equal to ${amount}`.to(energy),
]);

const counterHolder: Phrase<Ref> = rule(() => [
  phrase`~`.to((context) => context.mention('self')),
  phrase`(it|him|her)`.to((context) =>
    context.mentions.at(-1)?.ref === 'self' ? 'self' : context.refuse('counters of what'),
  ),
]);

/** The engine notes how many it were. */
function removing(count: Amount, counter: string, from: Ref, context: Context): Costs {
  context.mention(bound('removed'), { done: 'removed', silent: true });
  context.thatMuch = noted('removed');
  return [{ kind: 'removeCounters', counter, count, from }];
}

const counterCosts: Phrase<Costs> = rule<Costs>(() => [
  phrase`remov(e|es|ing) ${count} ${counterName} counter[s] from ${counterHolder}`.to(removing),
  phrase`remov(e|es|ing) ${count} ${optional(counterName)} counter[s] from ${rule(() => [aNoun, phrase`among ${noun}`])}`.to(
    (count, counter, { filter }, context) =>
      filter.zone && filter.zone !== 'battlefield'
        ? context.refuse('counters on a card')
        : [removingCountersAmong(filter, count, counter)],
  ),
  phrase`remove (any number of|one or more) ${counterName} counters from ${counterHolder}`.to(
    (counter, from, context) => (context.x ? context.refuse('a second X') : removing('x', counter, from, context)),
  ),
  phrase`remove all ${counterName} counters from ${counterHolder}`.to((counter, from, context) =>
    removing({ kind: 'counters', counter, of: from }, counter, from, context),
  ),
  phrase`remov(e|es|ing) ${count} counter[s] from ${counterHolder}`.to((count) => [
    removingCountersAmong(itself, count),
  ]),
  phrase`put[s] ${count} ${counterName} counter[s] on ${counterHolder}`.to((count, counter) => [
    puttingCounters(count, counter, itself),
  ]),
  phrase`put[s] ${count} ${counterName} counter[s] on ${aNoun}`.to((count, counter, { filter }) => [
    puttingCounters(count, counter, filter),
  ]),
  phrase`blight[s] ${number}`.to((count) => [blighting(count)]),
]);

/** One thing to do, in the imperative or after a player. */
const deed: Phrase<Costs> = rule<Costs>(() => [
  phrase`pay[s|ing] ${listOf(price, 'and')}`.to((each) => each.flat()),
  objectCosts,
  counterCosts,
  phrase`mill[s] ${count} card[s]`.to((count) => [{ kind: 'mill', count }]),
  phrase`collect[s] evidence ${numeral}`.to((least) => [collectingEvidence(least)]),
  phrase`waterbend[s] ${mana}`.to((symbols, context) =>
    manaCost(symbols, context).map((cost) => ({ ...cost, waterbend: true })),
  ),
  phrase`put a card from your hand on top of your library`.as([puttingBack]),
  phrase`put a card an opponent owns from exile into that player's graveyard`.as([processing]),
  phrase`forage[s]`.as([foraging]),
  phrase`exert ~`.as([exerting]),
  phrase`unattach ~`.as([unattaching]),
  phrase`reveal your hand`.as([revealingHand]),
  phrase`untap ${count} ${noun}`.to((count, { filter }) => [untapping(filter, count)]),
]);

/** "Pay 1 life and exile a blue card from your hand". */
export const deeds: Phrase<Costs> = rule(() => [map(listOf(deed, 'and'), (each) => each.flat())]);

const loyalty = token((text): Amount | undefined => {
  if (text === '-X' || text === '+X') return times(text === '-X' ? -1 : 1, 'x');
  return /^(?:0|[+-]\d{1,2})$/.test(text) ? Number(text) : undefined;
});

const part: Phrase<Costs> = rule<Costs>(() => [
  map(mana, manaCost),
  phrase`{T}`.as([tapSelf]),
  phrase`{Q}`.as([{ kind: 'untapSelf' }]),
  deeds,
]);

/** An X in these costs is announced with them (107.3a). */
export const announcing = <Value>(costs: Phrase<Value>): Phrase<Value> =>
  map(withWords(later(costs)), ({ value, words }, context) => {
    if (words.some((word) => /^[+-]?x$|\{x\}/.test(word))) context.x = 'x';
    return value(context);
  });

/** What stands before a colon, or after a keyword's dash. */
export const costList: Phrase<Costs> = rule<Costs>(() => [
  announcing(map(several(part, ','), (each) => each.flat())),
  announcing(map(loyalty, (amount) => [{ kind: 'loyalty', amount }])),
]);

/** 107.3f. */
const anyAmount: Phrase<Cost> = rule<Cost>(() => [
  phrase`pay ${mana}`.to((symbols, context) =>
    symbols.includes('{X}') ? { kind: 'mana', mana: symbols, leastX: 0 } : context.refuse('no X'),
  ),
  phrase`pay any amount of mana`.as({ kind: 'mana', mana: '{X}', leastX: 0 }),
  phrase`pay (any amount of|X) life`.as({ kind: 'life', amount: 'x', leastX: 0 }),
  phrase`pay ${oneOf({ '(any amount of|X)': 0, 'one or more': 1 })} {E}`.to(
    (leastX) => ({ ...energy('x')[0], leastX }) as Cost,
  ),
]);

/** What a player may do while something resolves, after "unless you" or "you may": "pay {2}", "discards a card". */
export const payment: Phrase<CostChoices> = rule<CostChoices>(() => [
  listOf(deeds, 'or'),
  phrase`pay[s] ${listOf(price, 'or')}`,
  map(anyAmount, (cost, context) => {
    if (context.x) context.refuse('a second X');
    context.mention(bound('paid'), { done: 'paid', silent: true });
    context.x = 'x';
    context.thatMuch = 'x';
    return [[cost]];
  }),
]);
