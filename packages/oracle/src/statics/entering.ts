import {
  type Alteration,
  all,
  always,
  asLongAs,
  type Condition,
  type Effects,
  enters,
  has,
  isNeitherDayNorNight,
  itBecomes,
  modify,
  type Ref,
  type Rewrite,
  type StaticAbility,
  wasPaid,
} from '@uhrwerk/engine/cards';
import { instructions } from '../effects/sentences.ts';
import { type Context, later, listOf, map, optional, type Phrase, phrase, rule, withWords } from '../language/index.ts';
import { grantedAbilities } from '../lines.ts';
import { amount, condition, count, counterName, forEach, isCard, noun, objects, times } from '../nouns/index.ts';
import { copyExceptions } from './copies.ts';

type Alterations = readonly Alteration[];

const onIt = phrase`on (it|them|him|her)`;

const counters: Phrase<Alteration & { kind: 'enterWith' }> = rule(() => [
  phrase`${count} [additional] ${counterName} counter[s]`.to((many, counter) => ({
    kind: 'enterWith',
    counter,
    count: many,
  })),
]);

const withCounters: Phrase<Alterations> = rule<Alterations>(() => [
  phrase`${listOf(counters, 'and')} ${onIt} ${optional(forEach)}`.to((each, _, per = 1) =>
    each.map((one) => ({ ...one, count: times(one.count, per) })),
  ),
  phrase`a number of [additional] ${counterName} counters ${onIt} equal to ${amount}`.to((counter, _, many) => [
    { kind: 'enterWith', counter, count: many },
  ]),
]);

const TAPPED: Alteration = { kind: 'enterTapped' };

/** What follows "enters". */
const manner: Phrase<Alterations> = rule<Alterations>(() => [
  phrase`tapped`.as([TAPPED]),
  phrase`untapped`.as([{ kind: 'enterUntapped' }]),
  phrase`with ${withCounters}`,
  phrase`tapped [and] with ${withCounters}`.to((rest) => [TAPPED, ...rest]),
]);

const replacing = (subject: Ref, rewrite: Rewrite, condition?: Condition): StaticAbility =>
  always({ kind: 'replace', event: enters(subject), rewrite, condition });

const itself = phrase`(~|it|he|she)`.to((context) => context.mention('self'));

const subject: Phrase<Ref> = rule(() => [
  itself,
  map(objects, (ref, context) => {
    context.mention('eventSubject');
    return typeof ref === 'object' && ref.kind === 'all' ? ref : context.refuse('what enters');
  }),
]);

const ENTERING = 'entering';

/** A sentence among the instructions after "as ~ enters". */
export const entryClause: Phrase<Effects> = rule(() => [
  phrase`${itself} enters ${manner}`.to((_, each, context) =>
    context.recall(({ done }) => done === ENTERING)
      ? each.map((rewrite) => ({ kind: 'alter', rewrite }) as const)
      : context.refuse('nothing is entering'),
  ),
]);

const original: Phrase<Ref> = rule(() => [
  phrase`(any|a|an) ${noun}`.to((each, context) =>
    isCard(each) && !each.filter.zone ? context.refuse('cards in no zone') : all(each.filter),
  ),
]);

function first(effects: (context: Context) => Effects, context: Context): StaticAbility {
  context.mention('self', { done: ENTERING });
  const read = effects(context);
  // It is not on the battlefield yet, so all that happens to it must go through the event.
  const touchesIt = /"(?:what|to|affects)":"self"/.test(JSON.stringify(read));
  return touchesIt
    ? context.refuse('a change to what is entering')
    : replacing('self', { kind: 'first', effects: read });
}

/** How permanents enter (614.1c, 614.1d). */
export const entering: Phrase<readonly StaticAbility[]> = rule<readonly StaticAbility[]>(() => [
  phrase`${subject} enter[s] ${manner}`.to((what, each) => each.map((rewrite) => replacing(what, rewrite))),
  // What was paid for it stays true for as long as it is there.
  phrase`if ${withWords(condition)} , ${itself} enters ${manner} and with ${grantedAbilities}`.to(
    ({ value: wanted, words }, _, each, abilities, context) => {
      if (!words.includes('kicked')) context.refuse('abilities that it enters with');
      return [
        ...each.map((rewrite) => replacing('self', rewrite, wanted)),
        asLongAs(wanted, modify('self', has(abilities))),
      ];
    },
  ),
  phrase`${itself} escapes ${manner}`.to((_, each) =>
    each.map((rewrite) => replacing('self', rewrite, wasPaid('escape'))),
  ),
  phrase`as ${itself} enters, ${later(instructions)}`.to((_, effects, context) => [first(effects, context)]),
  phrase`you may have ~ enter ${optional(phrase`tapped`.as([TAPPED]))} as a copy of ${original} ${optional(copyExceptions)}`.to(
    (also, among, except) => [replacing('self', { kind: 'enterAsCopy', among, optional: true, except, also })],
  ),
  phrase`if it's neither day nor night, it becomes day as ~ enters`.as([
    replacing('self', { kind: 'first', effects: [itBecomes('Day')] }, isNeitherDayNorNight),
  ]),
]);
