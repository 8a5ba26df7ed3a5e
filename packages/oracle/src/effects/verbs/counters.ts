import { type Amount, bound, type Effect, type Effects, type Ref } from '@uhrwerk/engine/cards';
import { type Context, listOf, optional, type Phrase, phrase, rule, series } from '../../language/index.ts';
import {
  amount,
  count,
  counterName,
  forEach,
  noted,
  objects,
  targetObjects,
  things,
  times,
  whoseObject,
} from '../../nouns/index.ts';
import { oneByOne } from './permanents.ts';
import { amountOf } from './results.ts';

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
  phrase`${listOf(counters, 'and')} on ${things} ${optional(forEach)}`.to((each, to, factor) =>
    each.map((one) => add(one, to, factor)),
  ),
  phrase`a number of ${counterName} counters on ${things} equal to ${amount}`.to((counter, to, count) => [
    add({ counter, count }, to),
  ]),
  phrase`a number of ${counterName} counters equal to ${amount} on ${things}`.to((counter, count, to) => [
    add({ counter, count }, to),
  ]),
  phrase`[your choice of] ${series(counters, 'or')} on ${objects}`.to((each, to) => [
    { kind: 'option', options: Object.fromEntries(each.map((one) => [one.counter, [add(one, to)]])) },
  ]),
  phrase`${whoseObject} counters on ${things}`.to((of, to) => [{ kind: 'copyCounters', of, to }]),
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

export const counterVerb: Phrase<Effects> = rule<Effects>(() => [
  phrase`put[s] ${listOf(placing, 'and')}`.to((each) => each.flat()),
  phrase`distribute ${counters} among ${targetObjects}`.to(({ counter, count }, to, context) => [
    { kind: 'addCounters', to, counter, count: dividing(count, context) },
  ]),
  phrase`remove[s] ${removed} from ${things}`.to((what, from, context) => [
    { kind: 'removeCounters', from, ...what, as: amountOf('removed', context) },
  ]),
  // 122.5: it is moved only if it can be both removed and put.
  phrase`move ${counters} from ${objects} onto ${objects}`.to(({ counter, count }, from, to, context) => {
    const as = context.bind();
    const yes: Effects = [{ kind: 'removeCounters', from, counter, count, as }, add({ counter, count: noted(as) }, to)];
    return [{ kind: 'if', if: { kind: 'exists', of: { kind: 'among', of: to, filter: { status: 'there' } } }, yes }];
  }),
  phrase`double the number of ${counterName} counters on ${objects}`.to((counter, to) => [
    add({ counter, count: { kind: 'counters', counter, of: bound('each') } }, to),
  ]),
  phrase`double the number of each kind of counter on ${objects}`.to((what, context) =>
    oneByOne(what, (one) => [{ kind: 'copyCounters', of: one, to: one }], context),
  ),
  phrase`proliferate`.to(({ actor }) => [{ kind: 'proliferate', player: actor }]),
]);
