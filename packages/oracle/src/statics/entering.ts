import type { Change, Effect } from '@uhrwerk/engine/cards';
import {
  type Alteration,
  all,
  always,
  asLongAs,
  bound,
  type Condition,
  type Effects,
  enters,
  has,
  is,
  isNeitherDayNorNight,
  isTurnedFaceUp,
  itBecomes,
  modify,
  type Ref,
  type Rewrite,
  type StaticAbility,
  wasPaid,
} from '@uhrwerk/engine/cards';
import { instructions } from '../effects/sentences.ts';
import {
  type Context,
  hasNode,
  later,
  listOf,
  map,
  optional,
  type Phrase,
  phrase,
  rule,
  series,
  withWords,
} from '../language/index.ts';
import { grantedAbilities } from '../lines.ts';
import {
  amount,
  aNoun,
  condition,
  count,
  counterName,
  forEach,
  isCard,
  not,
  noun,
  objects,
  times,
} from '../nouns/index.ts';
import { exception } from './copies.ts';
import { identity, stillItsTypes } from './identity.ts';
import { untargeted } from './replacements.ts';
import { traits } from './traits.ts';

type Alterations = readonly Alteration[];

const onIt = phrase`on (it|them|him|her)`;

const counters: Phrase<Alteration & { kind: 'enterWith' }> = rule(() => [
  phrase`[an additional] ${count} [additional|more] ${counterName} counter[s]`.to((many, counter) => ({
    kind: 'enterWith',
    counter,
    count: many,
  })),
]);

const withCounters: Phrase<Alterations> = rule<Alterations>(() => [
  phrase`${counters} ${onIt} plus ${counters} ${onIt} ${forEach}`.to((fixed, _, more, __, per) => [
    fixed,
    { ...more, count: times(more.count, per) },
  ]),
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
  phrase`with ${listOf(withCounters, 'and')}`.to((each) => each.flat()),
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
export const entryClause: Phrase<Effects> = rule<Effects>(() => [
  phrase`${itself} becomes your choice of ${series(identity, 'or')}`.to((_, each, context) => {
    if (!context.recall(({ done }) => done === ENTERING)) context.refuse('nothing is entering');
    const options = each.map((changes): [string, Effects] => [
      changes.flatMap((change) => (change.kind === 'setSize' ? `${change.power}/${change.toughness}` : [])).join(),
      [{ kind: 'alter', rewrite: { kind: 'enterAs', changes: stillItsTypes(changes) } }],
    ]);
    return [{ kind: 'option', options: Object.fromEntries(options) }];
  }),
  phrase`${itself} enters ${manner}`.to((_, each, context) =>
    context.recall(({ done }) => done === ENTERING)
      ? each.map((rewrite) => ({ kind: 'alter', rewrite }) as const)
      : context.refuse('nothing is entering'),
  ),
]);

const original: Phrase<Ref> = rule(() => [
  phrase`(any|a|an|another) ${noun}`.to((each, context) =>
    isCard(each) && !each.filter.zone ? context.refuse('cards in no zone') : all(each.filter),
  ),
]);

interface Difference {
  readonly except?: readonly Change[];
  readonly also?: Alterations;
}

/** 707.9, and 707.9e for what changes how the copy enters. */
const difference: Phrase<Difference> = rule<Difference>(() => [
  map(exception, (except) => ({ except })),
  phrase`it enters with ${withCounters}`.to((also) => ({ also })),
  phrase`it enters with ${counters} on it if it's ${aNoun}`.to((one, { filter }) => ({
    also: [{ ...one, count: { kind: 'either', if: is(bound('it'), filter), yes: one.count, no: 0 } }],
  })),
]);

function first(effects: (context: Context) => Effects, context: Context): StaticAbility {
  context.mention('self', { done: ENTERING });
  const read = effects(context);
  // It is not on the battlefield yet, so all that happens to it must go through the event.
  const touchesIt = hasNode(read, ({ what, to, affects }) => [what, to, affects].includes('self'));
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
  phrase`${itself} enters with your choice of ${series(counters, 'or')} ${onIt}`.to((_, each) => {
    const options = Object.fromEntries(each.map((rewrite) => [rewrite.counter, [{ kind: 'alter', rewrite } as const]]));
    return [replacing('self', { kind: 'first', effects: [{ kind: 'option', options }] })];
  }),
  phrase`${itself} enters ${manner} and ${traits}`.to((_, each, trait) => [
    ...each.map((rewrite) => replacing('self', rewrite)),
    ...trait('self').map(always),
  ]),
  phrase`${itself} enters under the control of an opponent of your choice`.to((_, context) => {
    const as = context.bind();
    const rewrite: Alteration = { kind: 'enterUnder', player: bound(as) };
    const choice: Effect = { kind: 'choose', among: 'opponents', count: 1, purpose: 'choose', as };
    return [replacing('self', { kind: 'first', effects: [choice, { kind: 'alter', rewrite }] })];
  }),

  phrase`${itself} escapes ${manner}`.to((_, each) =>
    each.map((rewrite) => replacing('self', rewrite, wasPaid('escape'))),
  ),
  phrase`as ${itself} enters, ${later(instructions)}`.to((_, effects, context) => [first(effects, context)]),
  phrase`you may have ~ enter ${optional(phrase`tapped`.as(TAPPED))} as a copy of ${original} ${optional(phrase`[,] except ${listOf(difference, 'and')}`)}`.to(
    (tapped, among, each = []) => {
      const except = each.flatMap((one) => one.except ?? []);
      const also = [...(tapped ? [tapped] : []), ...each.flatMap((one) => one.also ?? [])];
      return [
        replacing('self', { kind: 'enterAsCopy', among, optional: true, except, ...(also.length > 0 && { also }) }),
      ];
    },
  ),
  phrase`${subject} enter[s] as a copy of ${objects}`.to((what, among) => [
    replacing(what, { kind: 'enterAsCopy', among }),
  ]),
  // It is face up by the time that this is carried out, and nothing has seen it yet (708.11).
  phrase`as ${itself} is turned face up, ${later(instructions)}`.to((_, meaning, context) => [
    always({
      kind: 'replace',
      event: isTurnedFaceUp('self'),
      rewrite: { kind: 'first', effects: untargeted(meaning, context) },
    }),
  ]),
  phrase`${itself} enters ${manner} . it escapes ${manner} instead`.to((_, usual, escaped) => [
    ...usual.map((rewrite) => replacing('self', rewrite, not(wasPaid('escape')))),
    ...escaped.map((rewrite) => replacing('self', rewrite, wasPaid('escape'))),
  ]),
  phrase`if it's neither day nor night, it becomes day as ~ enters`.as([
    replacing('self', { kind: 'first', effects: [itBecomes('Day')] }, isNeitherDayNorNight),
  ]),
]);
