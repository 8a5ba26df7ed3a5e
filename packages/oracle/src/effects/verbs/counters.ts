import { type Amount, among, bound, type Effect, type Effects, is, type Ref } from '@uhrwerk/engine/cards';
import {
  type Context,
  later,
  listOf,
  optional,
  type Phrase,
  phrase,
  rule,
  series,
  usesName,
} from '../../language/index.ts';
import {
  amount,
  besides,
  count,
  counterName,
  forEach,
  it,
  noted,
  number,
  objects,
  targetObjects,
  times,
  whoseObject,
} from '../../nouns/index.ts';
import { oneByOne, permanents } from './permanents.ts';
import { amountOf, repeated } from './results.ts';
import { howOften } from './stack.ts';

interface Counters {
  readonly counter: string;
  readonly count: Amount;
}

const counters: Phrase<Counters> = rule<Counters>(() => [
  phrase`${count} [additional] ${counterName} counter[s]`.to((count, counter) => ({ counter, count })),
  phrase`another ${counterName} counter`.to((counter) => ({ counter, count: 1 })),
]);

const add = ({ counter, count }: Counters, to: Ref, factor: Amount = 1): Effect => ({
  kind: 'addCounters',
  to,
  counter,
  count: times(count, factor),
});

const placing: Phrase<Effects> = rule<Effects>(() => [
  phrase`${listOf(counters, 'and')} on ${permanents} ${optional(forEach)}`.to((each, to, factor) =>
    each.map((one) => add(one, to, factor)),
  ),
  phrase`a number of ${counterName} counters on ${permanents} equal to ${amount}`.to((counter, to, count) => [
    add({ counter, count }, to),
  ]),
  phrase`a number of ${counterName} counters equal to ${amount} on ${permanents}`.to((counter, count, to) => [
    add({ counter, count }, to),
  ]),
  phrase`[your choice of] ${series(counters, 'or')} on ${objects}`.to((each, to) => [
    { kind: 'option', options: Object.fromEntries(each.map((one) => [one.counter, [add(one, to)]])) },
  ]),
  phrase`${whoseObject} counters on ${later(permanents)}`.to((of, to, context) => [
    { kind: 'copyCounters', of, to: besides(of, to, context) },
  ]),
  phrase`${whoseObject} ${counterName} counters on ${permanents}`.to((of, counter, to) => [
    add({ counter, count: { kind: 'counters', counter, of } }, to),
  ]),
  phrase`those counters on ${later(permanents)}`.to((to, context) => {
    const of = it(context);
    return [{ kind: 'copyCounters', of, to: to(context) }];
  }),
]);

/** 601.2d. The amount goes to the latest target. */
export function dividing(divide: Amount, context: Context): 'divided' {
  const spec = context.targets.at(-1);
  if (!spec || context.targets.some((each) => each.divide !== undefined))
    return context.refuse('a division among what');
  context.targets = context.targets.with(-1, { ...spec, divide });
  return 'divided';
}

const ALL = 1_000_000;

const removed: Phrase<{ counter?: string; count: Amount }> = rule<{ counter?: string; count: Amount }>(() => [
  counters,
  phrase`all [of the] ${optional(counterName)} counters`.to((counter) => ({ counter, count: ALL })),
]);

const upTo = rule<Amount | undefined>(() => [phrase`up to ${number}`, phrase`any number of`.as(undefined)]);

const transfer = rule(() => [
  phrase`from ${objects} onto ${later(objects)}`.to((from, to, context) => ({ from, to: besides(from, to, context) })),
]);

const ifThere = (what: Ref, yes: Effects): Effect => ({ kind: 'if', if: is(what, { status: 'there' }), yes });

/** 122.5: they are moved only if they can be both removed and put. */
function moveCounters({ counter, count }: Counters, from: Ref, to: Ref, context: Context): Effect {
  const as = context.bind();
  return ifThere(to, [{ kind: 'removeCounters', from, counter, count, as }, add({ counter, count: noted(as) }, to)]);
}

export const counterVerb: Phrase<Effects> = rule<Effects>(() => [
  phrase`put[s] ${listOf(placing, 'and')}`.to((each) => each.flat()),
  phrase`distribute ${counters} among ${targetObjects}`.to(({ counter, count }, to, context) => [
    { kind: 'addCounters', to, counter, count: dividing(count, context) },
  ]),
  phrase`remove[s] ${removed} from ${permanents}`.to((what, from, context) => {
    // 608.2d: nobody can choose to remove it from what has none.
    if (what.count === 1)
      context.prelude = context.prelude.map((each) =>
        each.kind === 'choose' && usesName(from, each.as)
          ? { ...each, among: among(each.among, { counter: what.counter }) }
          : each,
      );
    return [{ kind: 'removeCounters', from, ...what, as: amountOf('removed', context) }];
  }),
  phrase`move ${counters} ${transfer}`.to((what, { from, to }, context) => [moveCounters(what, from, to, context)]),
  phrase`double the number of ${counterName} counters on ${objects}`.to((counter, to) => [
    add({ counter, count: { kind: 'counters', counter, of: bound('each') } }, to),
  ]),
  phrase`double the number of each kind of counter on ${objects}`.to((what, context) =>
    oneByOne(what, (one) => [{ kind: 'copyCounters', of: one, to: one }], context),
  ),
  phrase`proliferate ${optional(howOften)}`.to((times = 1, { actor }) =>
    repeated(times, [{ kind: 'proliferate', player: actor }]),
  ),
  phrase`remove ${upTo} ${counterName} counters from ${permanents}`.to((max, counter, from, context) => {
    const [many, as] = [context.bind(), amountOf('removed', context)];
    return [
      { kind: 'number', min: 0, max: max ?? { kind: 'counters', counter, of: from }, as: many },
      { kind: 'removeCounters', from, counter, count: noted(many), as },
    ];
  }),
  phrase`move any number of ${counterName} counters ${transfer}`.to((counter, { from, to }, context) => {
    if (context.recall(({ ref }) => ref === from)?.plural) context.refuse('counters from several');
    const as = context.bind();
    return [
      { kind: 'number', min: 0, max: { kind: 'counters', counter, of: from }, as },
      moveCounters({ counter, count: noted(as) }, from, to, context),
    ];
  }),
  phrase`move all counters ${transfer}`.to(({ from, to }) => [
    ifThere(to, [
      { kind: 'copyCounters', of: from, to },
      { kind: 'removeCounters', from, count: ALL },
    ]),
  ]),
  phrase`remove[s] a counter from ${permanents}`.to((from) => [{ kind: 'removeOneCounter', from }]),
  phrase`remove up to ${number} counters from ${permanents}`.to((max, from, context) => {
    const as = context.bind();
    return [{ kind: 'number', min: 0, max, as }, ...repeated(noted(as), [{ kind: 'removeOneCounter', from }])];
  }),
]);
