import {
  all,
  bound,
  controlledBy,
  controllerOf,
  described,
  type Effect,
  type Effects,
  gets,
  is,
  modify,
  type Ref,
  regenerate,
  tap,
  tapped,
  untap,
  until,
} from '@uhrwerk/engine/cards';
import {
  type Context,
  contains,
  hasNode,
  later,
  listOf,
  type Mention,
  map,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
} from '../../language/index.ts';
import {
  asPermanents,
  besides,
  choose,
  duration,
  half,
  it,
  noun,
  objects,
  ofOwnChoice,
  picked,
  qualifier,
  recipients,
  rounding,
  singleObjects,
  someOf,
  targetObjects,
  things,
  whoseObject,
} from '../../nouns/index.ts';
import { introduced, resultOf } from './results.ts';

export const permanents: Phrase<Ref> = rule(() => [asPermanents(things)]);

const isSeveral = (ref: Ref, context: Context): boolean => context.recall((each) => each.ref === ref)?.plural === true;

/** An instruction that is about one permanent, for each of those that `what` names. */
export function oneByOne(what: Ref, effects: (one: Ref) => Effects, context: Context): Effects {
  if (!isSeveral(what, context)) return effects(what);
  const as = context.bind();
  return [{ kind: 'each', of: what, as, effects: effects(bound(as)) }];
}

const ofChoice = rule(() => [phrase`${ofOwnChoice} ${optional(qualifier)}`.to((_, more) => more)]);

const victims: Phrase<Effects> = rule<Effects>(() => [
  phrase`${someOf} ${optional(ofChoice)}`.to(
    ({ noun: { filter: kind, nouns }, min = 1, max = 1, joint }, more, context) => {
      const { actor } = context;
      const filter = described(kind, more?.filter ?? {});
      if (min === max && !joint)
        return [
          {
            kind: 'edict',
            player: actor,
            filter,
            count: max as number,
            as: introduced('sacrificed', min, context, { nouns }),
          },
        ];
      const what = choose({ min, max, among: all(filter, { controller: actor }), nouns, joint }, context);
      context.thatMuch = { kind: 'count', of: what };
      return [{ kind: 'sacrifice', what, as: resultOf('sacrificed', context) }];
    },
  ),
  phrase`half the ${noun} [of their choice] ${rounding}`.to(({ filter }, round, { actor }) => [
    { kind: 'edict', player: actor, filter, count: half({ kind: 'count', of: all(filter) }, round) },
  ]),
  map(later(permanents), (meaning, context) => {
    const what = context.having({ place: { controller: context.actor } }, meaning);
    return [{ kind: 'sacrifice', what, by: context.actor, as: resultOf('sacrificed', context) }];
  }),
]);

const timed = (context: Context, end = context.duration) => end ?? 'forever';

const sizes = oneOf({ power: ['power'], toughness: ['toughness'], 'power and toughness': ['power', 'toughness'] });

/** 701.10b. */
function doubling(what: Ref, parts: readonly string[]) {
  const more = (kind: 'power' | 'toughness') =>
    parts.includes(kind) ? ({ kind: 'product', of: [{ kind, of: bound('it') }] } as const) : 0;
  return modify(what, gets(more('power'), more('toughness')));
}

/** 701.12b: both or neither. */
function exchange(a: Ref, b: Ref, context: Context): Effects {
  const [first, second] = [context.bind(), context.bind()];
  const here = (of: Ref) =>
    ({ kind: 'exists', of: { kind: 'among', of, filter: { status: 'there', zone: 'battlefield' } } }) as const;
  const yes: Effects = [
    { kind: 'remember', what: controllerOf(a), as: first },
    { kind: 'remember', what: controllerOf(b), as: second },
    until('forever', modify(a, controlledBy(bound(second)))),
    until('forever', modify(b, controlledBy(bound(first)))),
  ];
  return [{ kind: 'if', if: { kind: 'and', conditions: [here(a), here(b)] }, yes }];
}

export const permanentVerb: Phrase<Effects> = rule<Effects>(() => [
  phrase`destroy[s] ${permanents} ${optional(phrase`and (it|they) can't be regenerated`.as(true))}`.to(
    (what, noRegeneration, context) => [{ kind: 'destroy', what, noRegeneration, as: resultOf('destroyed', context) }],
  ),
  phrase`sacrifice[s] ${listOf(victims, 'and')}`.to((each) => each.flat()),
  phrase`tap[s] ${permanents}`.to((what, context) => [{ kind: 'tap', what, as: resultOf('tapped', context) }]),
  phrase`untap[s] ${permanents}`.to((what, context) => [{ kind: 'untap', what, as: resultOf('untapped', context) }]),
  // Only one of the two can be done, and so be chosen (608.2d).
  phrase`tap or untap ${permanents}`.to((what, context) =>
    oneByOne(what, (one) => [{ kind: 'if', if: is(one, tapped), yes: [untap(one)], no: [tap(one)] }], context),
  ),
  phrase`regenerate ${permanents}`.to((what, context) => oneByOne(what, (one) => [regenerate(one)], context)),
  phrase`(transform|convert) ${permanents}`.to((what) => [{ kind: 'transform', what }]),
  // Another than the one that it is on.
  phrase`attach ${permanents} to another ${noun}`.to((what, { filter, nouns }, context) => {
    if (!hasNode(context.targets, ({ attachedTo }) => attachedTo !== undefined)) context.refuse('other than what');
    const among = all(filter, { not: { is: { kind: 'hostOf', of: what } } });
    return [{ kind: 'attach', what, to: choose({ among, nouns }, context) }];
  }),
  phrase`attach ${permanents} to ${later(asPermanents(rule(() => [recipients, picked])))}`.to((what, to, context) => [
    { kind: 'attach', what, to: besides(what, to, context) },
  ]),
  phrase`unattach it`.to((context) => {
    const isAttachment = ({ nouns = [] }: Mention) => !nouns.includes('creature');
    return [{ kind: 'unattach', what: it(context, isAttachment) }];
  }),
  phrase`unattach ${objects}`.to((what) => [{ kind: 'unattach', what }]),
  phrase`remove ${objects} from combat`.to((what) => [{ kind: 'removeFromCombat', what }]),
  phrase`turn ${permanents} face up`.to((what) => [{ kind: 'turnFaceUp', what }]),
  phrase`turn ${permanents} face down`.to((what) => [{ kind: 'turnFaceDown', what }]),
  phrase`gain[s] control of ${permanents} ${optional(duration)}`.to((what, end, context) =>
    hasNode(context.targets, ({ zone }) => zone === 'stack')
      ? context.refuse('control of a spell')
      : [until(timed(context, end), modify(what, controlledBy(context.actor)))],
  ),
  phrase`exchange control of ${singleObjects} and ${later(singleObjects)}`.to((a, b, context) =>
    contains(context.targets, 'spell')
      ? context.refuse('control of a spell')
      : exchange(a, besides(a, b, context), context),
  ),
  phrase`switch ${whoseObject} power and toughness ${optional(duration)}`.to((what, end, context) => [
    until(timed(context, end), modify(what, { kind: 'switchSize' })),
  ]),
  phrase`switch the power and toughness of ${objects} ${optional(duration)}`.to((what, end, context) => [
    until(timed(context, end), modify(what, { kind: 'switchSize' })),
  ]),
  phrase`double ${whoseObject} ${sizes} ${optional(duration)}`.to((what, parts, end, context) => [
    until(timed(context, end), doubling(what, parts)),
  ]),
  phrase`double the ${sizes} of ${objects} ${optional(duration)}`.to((parts, what, end, context) => [
    until(timed(context, end), doubling(what, parts)),
  ]),
  phrase`exchange control of ${targetObjects}`.to((both, context) => {
    const { min, max } = context.targets.at(-1) ?? {};
    const one = context.bind();
    const pick: Effect = { kind: 'remember', what: { kind: 'first', of: both }, as: one };
    return min === 2 && max === 2
      ? [pick, ...exchange(bound(one), { kind: 'except', of: both, but: bound(one) }, context)]
      : context.refuse('an exchange of what');
  }),
  phrase`unattach all Equipment from ${permanents}`.to((attachedTo) => [
    { kind: 'unattach', what: all({ subtype: 'Equipment', attachedTo }) },
  ]),
]);
