import {
  type Amount,
  all,
  type Duration,
  type Effect,
  type Effects,
  type EventPattern,
  type Replacement,
  type Rewrite,
  until,
} from '@uhrwerk/engine/cards';
import { instructions } from '../effects/sentences.ts';
import {
  type Context,
  later,
  type Meaning,
  map,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
} from '../language/index.ts';
import { condition, counterName, duration, isCard, numeral, plus, times } from '../nouns/index.ts';
import { anyParty, mentionAs, objectParty, type Party, playerParty } from '../triggers/parties.ts';
import { journey, moveOf } from '../triggers/zone-changes.ts';
import { damageReplacement } from './damage.ts';

/** Replacement effects, and how long they last if the sentence says so. */
export interface Replacing {
  readonly effects: readonly Replacement[];
  readonly end?: Duration;
  /** The choice of a source, which comes first. */
  readonly prelude?: readonly Effect[];
}

type Fate = (subject: Party) => EventPattern;

const fate: Phrase<Fate> = rule<Fate>(() => [
  phrase`die`.as(({ ref }: Party) => moveOf(ref, { from: 'battlefield', to: 'graveyard' })),
  phrase`leave the battlefield`.as(({ ref }: Party) => moveOf(ref, { from: 'battlefield', except: { to: 'none' } })),
  phrase`be put ${journey}`.to((way) => (subject: Party) => {
    const isPermanent =
      !isCard(subject) &&
      !subject.nouns?.includes('spell') &&
      typeof subject.ref === 'object' &&
      subject.ref.kind === 'all';
    return moveOf(subject.ref, way(isPermanent));
  }),
  phrase`be destroyed`.as(({ ref }: Party) => ({ type: 'destroy', subject: ref }) as const),
]);

const deed = oneOf({ 'draw a card': 'draw', 'gain life': 'gainLife', 'lose life': 'loseLife' });

/** The event between "if" and the comma. */
const would: Phrase<EventPattern> = rule<EventPattern>(() => [
  phrase`${objectParty} would ${fate}`.to((subject, pattern, context) => {
    mentionAs(context, 'eventSubject', { ...subject, plural: false });
    return pattern(subject);
  }),
  phrase`${playerParty} would ${deed}`.to((who, type, context) => {
    mentionAs(context, 'eventPlayer', who);
    context.thatMuch = 'eventAmount';
    return { type, player: who.ref };
  }),
]);

const wouldWhile: Phrase<EventPattern> = rule(() => [
  would,
  phrase`${would} while ${condition}`.to((pattern, wanted) => ({ ...pattern, if: wanted })),
]);

/** A move of the event's own subject to another zone is still the same event: a discarded card is discarded. */
function rewriteOf(effects: Effects, { type, subject }: EventPattern): Rewrite {
  const [only, another] = effects;
  if (only?.kind === 'may' && !another && !only.no)
    return { kind: 'first', effects: [{ ...only, yes: [...only.yes, { kind: 'alter' }] }] };
  if (type !== 'move' || only?.kind !== 'move' || another) return { kind: 'instead', effects };
  const { what, to, bottom, kind, as, ...rest } = only;
  const isSame = what === 'eventSubject' || what === subject;
  const isPlain = Object.values(rest).every((value) => value === undefined) && to !== 'battlefield';
  return isSame && isPlain ? { kind: 'moveTo', zone: to, bottom } : { kind: 'instead', effects };
}

/** Instructions that are carried out without the stack, and so have no targets. */
export function untargeted(meaning: Meaning<Effects>, context: Context): Effects {
  const { targets, effects } = context.script(meaning);
  return targets ? context.refuse('a target in a replacement') : effects;
}

const ofPuttingIt = phrase`[of putting it (anywhere else|into your graveyard|into a graveyard|into that player's graveyard)]`;

const instead: Phrase<Meaning<Effects>> = rule(() => [
  phrase`instead ${later(instructions)}`,
  phrase`${later(instructions)} instead ${ofPuttingIt}`,
  phrase`(regenerate it|regenerate ~)`.as((): Effects => [{ kind: 'heal', what: 'eventSubject' }]),
]);

/** "Twice that many", "that much plus 1". `between` are the words after "that many". */
export const scaled = (between: Phrase<unknown>): Phrase<Amount> =>
  rule<Amount>(() => [
    phrase`${oneOf({ '(twice|double)': 2, '(three times|triple)': 3 })} that [much|many] ${optional(between)}`.to(
      (factor) => times(factor, 'eventAmount'),
    ),
    phrase`that (much|many) ${optional(between)} ${oneOf({ plus: 1, minus: -1 })} ${numeral}`.to((_, sign, by) =>
      plus('eventAmount', sign * by),
    ),
  ]);

const byAmount = (event: EventPattern, amount: Amount): Replacement => ({
  kind: 'replace',
  event,
  rewrite: { kind: 'amount', amount },
});

const moreCounters = rule(() => [scaled(phrase`of each of those kinds of counters`)]);
const counterWords = rule(() => [phrase`[of those|of each of those kinds of] ${optional(counterName)} counter[s]`]);
const recipient = phrase`(it|~|that creature|that permanent|that permanent or player)`;
const moreTokens = rule(() => [phrase`${scaled(phrase`of those tokens`)}`]);

const ofAmounts: Phrase<Replacement> = rule<Replacement>(() => [
  phrase`if ${playerParty} would gain life, (you|they|that player) gain[s] ${scaled(phrase`life`)} instead`.to(
    ({ ref }, amount) => byAmount({ type: 'gainLife', player: ref }, amount),
  ),
  phrase`if one or more ${optional(counterName)} counters would be put on ${anyParty} , ${moreCounters} ${counterWords} are put on ${recipient} instead`.to(
    (detail, { ref }, amount) => byAmount({ type: 'addCounters', subject: ref, detail }, amount),
  ),
  phrase`if an effect would put one or more counters on ${anyParty} , it puts ${moreCounters} ${counterWords} on ${recipient} instead`.to(
    ({ ref }, amount) => byAmount({ type: 'addCounters', subject: ref, source: all({}) }, amount),
  ),
  phrase`if one or more tokens would be created under your control, ${moreTokens} are created instead`.to((amount) =>
    byAmount({ type: 'create', player: 'you' }, amount),
  ),
  phrase`if an effect would create one or more tokens under your control, it creates ${moreTokens} instead`.to(
    (amount) => byAmount({ type: 'create', player: 'you' }, amount),
  ),
]);

const replacing: Phrase<Replacing> = rule<Replacing>(() => [
  damageReplacement,
  map(ofAmounts, (effect) => ({ effects: [effect] })),
  phrase`${oneOf({ if: undefined, 'the next time': true })} ${later(wouldWhile)} ${optional(duration)} , ${instead}`.to(
    (once, happening, end, meaning, context) => {
      const { mentions, thatMuch } = context;
      const event = happening(context);
      const rewrite = rewriteOf(untargeted(meaning, context), event);
      Object.assign(context, { mentions, thatMuch });
      return { effects: [{ kind: 'replace', event, rewrite, once }], end };
    },
  ),
]);

/** 614.1a, 615.1a, as a static ability. */
export const replacement: Phrase<readonly Replacement[]> = rule(() => [
  map(replacing, ({ effects, end, prelude }, context) =>
    end || prelude?.length || effects.some((each) => each.once || 'shield' in each.rewrite)
      ? context.refuse('a static ability that ends')
      : effects,
  ),
]);

const lasting = ({ effects, prelude = [] }: Replacing, end: Duration): Effects => [
  ...prelude,
  ...effects.map((effect) => until(end, effect)),
];

/** The same as an instruction. */
export const timedReplacement: Phrase<Effects> = rule(() => [
  map(replacing, (said, context) => lasting(said, said.end ?? context.refuse('a replacement without a duration'))),
  phrase`${duration} , ${replacing}`.to((end, said) => lasting(said, end)),
]);
