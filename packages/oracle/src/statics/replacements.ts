import type { Filter } from '@uhrwerk/engine/cards';
import {
  type Amount,
  type Duration,
  type Effect,
  type Effects,
  type EventPattern,
  enters,
  putCounters,
  type Replacement,
  until,
} from '@uhrwerk/engine/cards';
import { furtherInstructions, instructions } from '../effects/sentences.ts';
import { tokens } from '../effects/verbs/tokens.ts';
import {
  type Context,
  hasNode,
  later,
  type Meaning,
  map,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
  usesName,
} from '../language/index.ts';
import { condition, counterName, duration, isCard, noun, number, plus, times, whose } from '../nouns/index.ts';
import { anyParty, located, mentionAs, objectParty, type Party, playerParty } from '../triggers/parties.ts';
import { FIRST_DRAW } from '../triggers/player-events.ts';
import { period } from '../triggers/times.ts';
import { journey, moveOf } from '../triggers/zone-changes.ts';
import { damageReplacement } from './damage.ts';
import { turnInstruction } from './instructions.ts';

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
  phrase`enter`.as(({ ref }: Party) => enters(ref)),
  phrase`untap during (its controller's|your) untap step`.as(
    ({ ref }: Party): EventPattern => ({ type: 'untap', subject: ref, through: ['rules'] }),
  ),
  phrase`enter and it wasn't cast`.as(
    ({ ref }: Party): EventPattern => ({ ...enters(ref), except: { detail: 'resolve' } }),
  ),
  phrase`be destroyed`.as(({ ref }: Party) => ({ type: 'destroy', subject: ref }) as const),
]);

const deed = oneOf<EventPattern>({
  'draw a card': { type: 'draw' },
  'draw a card except the first one (you|they) draw in each of (your|their) draw steps': {
    type: 'draw',
    except: FIRST_DRAW,
  },
  'gain life': { type: 'gainLife' },
  'lose life': { type: 'loseLife' },
  'lose the game': { type: 'lose' },
});

/** The event between "if" and the comma. */
const would: Phrase<EventPattern> = rule<EventPattern>(() => [
  phrase`${objectParty} would ${fate}`.to((subject, pattern, context) => {
    mentionAs(context, 'eventSubject', { ...subject, plural: false });
    return pattern(subject);
  }),
  phrase`${playerParty} would ${deed}`.to((who, pattern, context) => {
    mentionAs(context, 'eventPlayer', who);
    context.thatMuch = 'eventAmount';
    return { ...pattern, player: who.ref };
  }),
  phrase`a spell or ability an opponent controls causes you to discard ~`.to((context) => {
    context.mention('self');
    return { type: 'move', subject: 'self', detail: 'discard', by: 'opponents', through: ['effect'] };
  }),
]);

const wouldWhile: Phrase<EventPattern> = rule(() => [
  would,
  phrase`${would} while ${condition}`.to((pattern, wanted) => ({ ...pattern, if: wanted })),
  phrase`${would} ${period}`.to((pattern, wanted) => ({ ...pattern, if: wanted })),
]);

type Outcome = Pick<Replacement, 'rewrite' | 'afterwards'>;

/** A move of the event's own subject to another zone is still the same event: a discarded card is discarded. */
function outcomeOf(effects: Effects, { type, subject }: EventPattern): Outcome {
  const [first, ...rest] = effects.filter(({ kind }) => kind !== 'reveal' || type !== 'move');
  if (first?.kind === 'may' && rest.length === 0 && !first.no)
    return { rewrite: { kind: 'first', effects: [{ ...first, yes: [...first.yes, { kind: 'alter' }] }] } };
  const otherwise: Outcome = { rewrite: { kind: 'instead', effects } };
  if (type !== 'move' || first?.kind !== 'move') return otherwise;
  const { what, to, bottom, kind, as, shuffle, counters = {}, ...more } = first;
  const isSame = what === 'eventSubject' || what === subject;
  if (!isSame || Object.values(more).some((value) => value !== undefined)) return otherwise;
  const afterwards: Effects = [
    ...Object.entries(counters).map(([counter, count]) => putCounters(count, counter, what)),
    ...(shuffle ? [{ kind: 'shuffle', player: { kind: 'owner', of: what } } as const] : []),
    ...(as && usesName(rest, as) ? [{ kind: 'remember', what, as } as const] : []),
    ...rest,
  ];
  return {
    rewrite: { kind: 'moveTo', zone: to, bottom, link: to === 'exile' || undefined },
    ...(afterwards.length > 0 && { afterwards }),
  };
}

/** Instructions that are carried out without the stack, and so have no targets. */
export function untargeted(meaning: Meaning<Effects>, context: Context): Effects {
  const { targets, effects } = context.script(meaning);
  return targets ? context.refuse('a target in a replacement') : effects;
}

const ofPuttingIt = phrase`[of putting it (anywhere else|into your graveyard|into a graveyard|into that player's graveyard)]`;

const nothing = phrase`([you] skip that draw|that player skips that draw|they skip that draw|that player gains no life|you gain no life)`;

const instead: Phrase<Meaning<Effects>> = rule(() => [
  phrase`instead that card is revealed and put on the bottom of that player's library`.as(
    (): Effects => [{ kind: 'move', what: 'eventSubject', to: 'library', bottom: true }],
  ),
  phrase`instead ${later(instructions)}`,
  phrase`${later(instructions)} instead ${ofPuttingIt}`,
  phrase`${later(instructions)} instead ${ofPuttingIt} (.|and) ${later(furtherInstructions)}`.to(
    (first, _, further) => (context: Context) =>
      context.having({ spellText: [first(context)] }, () => further(context) ?? context.spellText.flat()),
  ),
  phrase`${nothing} instead`.as((): Effects => []),
  phrase`(you may skip that draw instead|instead you may skip that draw)`.as((): Effects => [{ kind: 'may', yes: [] }]),
  phrase`instead ${nothing} and ${later(instructions)}`.to((_, meaning) => meaning),
  phrase`you may instead ${later(instructions)}`.to(
    (meaning) =>
      (context: Context): Effects => [{ kind: 'may', yes: meaning(context) }],
  ),
  phrase`(regenerate it|regenerate ~)`.as((): Effects => [{ kind: 'heal', what: 'eventSubject' }]),
]);

/** "Twice that many", "that much plus 1". `between` are the words after "that many". */
export const scaled = (between: Phrase<unknown>): Phrase<Amount> =>
  rule<Amount>(() => [
    phrase`${oneOf({ '(twice|double)': 2, '(three times|triple)': 3 })} that [much|many] ${optional(between)}`.to(
      (factor) => times(factor, 'eventAmount'),
    ),
    phrase`that (much|many) ${optional(between)} ${oneOf({ plus: 1, minus: -1 })} ${number}`.to((_, sign, by) =>
      plus('eventAmount', times(sign, by)),
    ),
    phrase`half that [much|many] ${optional(between)} , rounded ${oneOf({ up: 'up', down: 'down' })} [,]`.to(
      (_, round) => ({
        kind: 'quotient',
        of: 'eventAmount',
        by: 2,
        round,
      }),
    ),
  ]);

const byAmount = (event: EventPattern, amount: Amount): Replacement => ({
  kind: 'replace',
  event,
  rewrite: { kind: 'amount', amount },
});

const counterWords = rule(() => [phrase`[of those|of each of those kinds of] ${optional(counterName)} counter[s]`]);
const moreCounters = rule(() => [scaled(counterWords), phrase`${scaled(counterWords)} ${counterWords}`]);
const recipient = phrase`(it|them|~|that creature|that permanent|that permanent or player)`;
const moreTokens = rule(() => [scaled(phrase`of those tokens`)]);
const someCounters = rule(() => [phrase`one or more ${optional(counterName)} counters`]);

const someTokens: Phrase<Filter | undefined> = rule(() => [
  phrase`one or more ${noun}`.to(({ filter, nouns }, context) => {
    if (!nouns.includes('token')) context.refuse('no tokens');
    return nouns.length > 1 ? filter : undefined;
  }),
]);

const creation: Phrase<EventPattern> = rule<EventPattern>(() => [
  phrase`${someTokens} would be created ${optional(phrase`under your control`.as('you'))}`.to((token, player) => ({
    type: 'create',
    token,
    player,
  })),
  phrase`an effect would create ${someTokens} under your control`.to((token) => ({
    type: 'create',
    token,
    player: 'you',
  })),
  phrase`you would create ${someTokens}`.to((token) => ({ type: 'create', token, player: 'you' })),
]);

const ofAmounts: Phrase<Replacement> = rule<Replacement>(() => [
  phrase`if ${playerParty} would ${oneOf({ gain: 'gainLife', lose: 'loseLife' })} life ${optional(period)} , (you|they|that player) (gain|gains|lose|loses) ${scaled(phrase`life`)} instead`.to(
    ({ ref }, type, during, amount) => byAmount({ type, player: ref, if: during }, amount),
  ),
  phrase`if ${someCounters} would be put on ${anyParty} , ${moreCounters} are put on ${recipient} instead`.to(
    (detail, party, amount) => byAmount({ type: 'addCounters', subject: located(party), detail }, amount),
  ),
  phrase`if an effect would put ${someCounters} on ${anyParty} , it puts ${moreCounters} on ${recipient} instead`.to(
    (detail, party, amount) =>
      byAmount({ type: 'addCounters', subject: located(party), detail, through: ['effect', 'damage'] }, amount),
  ),
  phrase`if ${playerParty} would put ${someCounters} on ${anyParty} , [you|they] put ${moreCounters} on ${recipient} instead`.to(
    (who, detail, party, amount) =>
      byAmount({ type: 'addCounters', subject: located(party), detail, by: who.ref }, amount),
  ),
  phrase`if you would get one or more ${oneOf({ counters: undefined, '{E}': 'energy' })} , you get ${scaled(counterWords)} [{E}|of each of those kinds of counters] instead`.to(
    (detail, amount) => byAmount({ type: 'addCounters', subject: 'you', detail }, amount),
  ),
  phrase`if ${creation} , [instead] [it creates|create] ${moreTokens} [are created] [instead]`.to(byAmount),
  phrase`if ${playerParty} would put ${someCounters} on ${anyParty} , they put half that many ${counterWords} on ${recipient} instead, rounded down`.to(
    (who, detail, party) =>
      byAmount(
        { type: 'addCounters', subject: located(party), detail, by: who.ref },
        { kind: 'quotient', of: 'eventAmount', by: 2, round: 'down' },
      ),
  ),
  // Another effect on these tokens applies before this one or after it, and so to all of them or only to the first.
  phrase`if ${creation} , [instead create] those tokens plus ${later(tokens)} [are created instead]`.to(
    (event, meaning, context) => {
      context.thatMuch = 'eventAmount';
      return { kind: 'replace', event, rewrite: { kind: 'first', effects: meaning(context) } };
    },
  ),
  phrase`if ${creation} , ${later(tokens)} are created instead`.to((event, meaning, context) => {
    context.thatMuch = 'eventAmount';
    const [only, other] = meaning(context);
    const isPlain = only?.kind === 'create' && !other && only.count === 'eventAmount' && !only.size && !only.tapped;
    return isPlain && !('copyOf' in only.token)
      ? { kind: 'replace', event, rewrite: { kind: 'tokens', token: only.token } }
      : context.refuse('which tokens instead');
  }),
]);

const replacing: Phrase<Replacing> = rule<Replacing>(() => [
  damageReplacement,
  map(ofAmounts, (effect) => ({ effects: [effect] })),
  phrase`if an effect causes you to discard a card, discard it, but you may put it on top of your library instead of into your graveyard`.as(
    {
      effects: [
        {
          kind: 'replace',
          event: { type: 'move', detail: 'discard', player: 'you', to: 'graveyard', through: ['effect'] },
          rewrite: {
            kind: 'first',
            effects: [{ kind: 'may', yes: [{ kind: 'alter', rewrite: { kind: 'moveTo', zone: 'library' } }] }],
          },
        },
      ],
    },
  ),
  phrase`if ${objectParty} would enter [the battlefield] under ${whose} control ${optional(duration)} , it enters under your control instead`.to(
    ({ ref }, player, end) => ({
      effects: [{ kind: 'replace', event: { ...enters(ref), player }, rewrite: { kind: 'enterUnder', player: 'you' } }],
      end,
    }),
  ),
  phrase`${oneOf({ if: undefined, 'the next time': true })} ${later(wouldWhile)} ${optional(duration)} , ${instead}`.to(
    (once, happening, end, meaning, context) => {
      const { mentions, thatMuch } = context;
      const event = happening(context);
      const outcome = outcomeOf(untargeted(meaning, context), event);
      Object.assign(context, { mentions, thatMuch });
      return { effects: [{ kind: 'replace', event, ...outcome, once }], end };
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

/** "If it would leave the battlefield" can happen to that object only once, so it needs no duration. */
const isOfLeaving = ({ effects }: Replacing): boolean =>
  effects.every(
    ({ event: { from, to, subject } }) =>
      from === 'battlefield' && !to && !hasNode(subject, ({ kind }) => kind === 'all'),
  );

const lasting = ({ effects, prelude = [] }: Replacing, end: Duration): Effects => [
  ...prelude,
  ...effects.map((effect) => until(end, effect)),
];

/** The same as an instruction. */
export const timedReplacement: Phrase<Effects> = rule(() => [
  turnInstruction,
  map(replacing, (said, context) =>
    lasting(said, said.end ?? (isOfLeaving(said) ? 'forever' : context.refuse('a replacement without a duration'))),
  ),
  phrase`${duration} , ${replacing}`.to((end, said) => lasting(said, end)),
]);
