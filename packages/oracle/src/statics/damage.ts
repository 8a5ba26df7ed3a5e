import type { Condition, Replacement } from '@uhrwerk/engine/cards';
import {
  all,
  bound,
  type Duration,
  type Effect,
  type Effects,
  type EventPattern,
  is,
  type Prevent,
  type Ref,
  type Rewrite,
  union,
} from '@uhrwerk/engine/cards';
import { instructions } from '../effects/sentences.ts';
import {
  type Context,
  contains,
  hasNode,
  later,
  type Meaning,
  map,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
  withWords,
} from '../language/index.ts';
import { aNoun, condition, duration, number, plus, recipients, times } from '../nouns/index.ts';
import { damageKind, soMuchDamage } from '../triggers/object-events.ts';
import { both } from '../triggers/occurrence.ts';
import { anyParty, filterOf, located, mentionAs, objectParty, type Party } from '../triggers/parties.ts';
import { period } from '../triggers/times.ts';
import { scaled } from './amounts.ts';
import { type Replacing, untargeted } from './replacements.ts';

/** Which damage a sentence is about. Its parts come in any order. */
interface Damage extends Pick<EventPattern, 'subject' | 'source' | 'detail' | 'except' | 'if'> {
  readonly end?: Duration;
  readonly prelude?: readonly Effect[];
  /** "Dealt to and dealt by". */
  readonly isMutual?: true;
  /** Several recipients, which would need a shield each. */
  readonly isToEach?: boolean;
}

/** 609.7a. */
const SOURCES = [{ zone: 'battlefield' }, { zone: 'stack', status: 'spell' }] as const;

const dealer: Phrase<Damage> = rule<Damage>(() => [
  phrase`${aNoun} of your choice`.to(({ filter, nouns }, context) => {
    const as = context.bind({ nouns });
    const isSource = nouns.includes('source');
    const referred: Ref = { kind: 'among', of: 'referredTo', filter };
    const among = isSource ? union(...SOURCES.map((where) => all(filter, where)), referred) : all(filter);
    // 609.7b: it must still fit when it deals the damage.
    const source: Ref = { kind: 'among', of: { kind: 'asSource', of: bound(as) }, filter };
    return { source, prelude: [{ kind: 'choose', among, count: 1, purpose: 'choose', evenIfGone: true, as }] };
  }),
  map(later(objectParty), (meaning, context) => ({ source: located(remembered(meaning, context)) })),
]);

/** A target or a known object stays what "it" means. */
function remembered(meaning: Meaning<Party>, context: Context): Party {
  const party = meaning(context);
  if (typeof party.ref === 'string' || party.ref.kind === 'target') context.mention(party.ref, party);
  return party;
}

const victims: Phrase<Damage> = rule<Damage>(() => [
  phrase`you and/or ${objectParty}`.to(({ ref }) => ({ subject: union('you', ref) })),
  map(recipients, (subject, context) => ({
    subject,
    isToEach:
      subject === 'players' ||
      subject === 'opponents' ||
      (typeof subject === 'object' &&
        (subject.kind === 'union' || subject.kind === 'all' || context.mentions.at(-1)?.plural)),
  })),
  map(anyParty, ({ ref }) => ({ subject: ref })),
]);

const time: Phrase<Damage> = rule(() => [map(duration, (end) => ({ end }))]);

const detail: Phrase<Damage> = rule<Damage>(() => [
  // The engine replaces the damage to each recipient by itself.
  phrase`to ${withWords(victims)}`.to(({ value, words }, context) =>
    words.join(' ').includes('or one or more') ? context.refuse('damage to several as one') : value,
  ),
  phrase`by ${dealer}`,
  phrase`to and dealt by ${objectParty}`.to(({ ref }) => ({ subject: ref, isMutual: true })),
  time,
  map(period, (wanted) => ({ if: wanted })),
  phrase`while ${later(condition)}`.to((meaning, context) => {
    context.mention('eventSubject');
    return { if: meaning(context) };
  }),
]);

const details: Phrase<Damage> = rule<Damage>(() => [
  detail,
  phrase`${detail} ${details}`.to((first, rest, context) =>
    Object.keys(first).some((key) => key in rest) ? context.refuse('damage described twice') : { ...first, ...rest },
  ),
]);

/** What follows "all" or "the next 3". */
const damage: Phrase<Damage> = rule<Damage>(() => [
  phrase`${damageKind} that would be dealt ${optional(details)}`.to((kind, rest) => ({ ...kind, ...rest })),
  phrase`${damageKind} [that] ${dealer} would deal ${optional(details)}`.to((kind, by, rest) => ({
    ...kind,
    ...by,
    ...rest,
  })),
]);

/** What follows "if" or "the next time". */
const wouldBeDealt: Phrase<Damage> = rule<Damage>(() => [
  phrase`${damageKind} would be dealt ${details}`.to((kind, rest, context) => {
    if (rest.subject !== 'you') context.mention(rest.subject === 'self' ? 'self' : 'eventSubject', { sort: 'either' });
    return { ...kind, ...rest };
  }),
  phrase`${objectParty} would be dealt ${damageKind} ${optional(details)}`.to((party, kind, rest, context) => {
    mentionAs(context, 'eventSubject', party);
    return { ...kind, ...rest, subject: party.ref };
  }),
  phrase`${dealer} would deal ${soMuchDamage} ${optional(details)}`.to((by, kind, rest, context) => {
    context.mention('eventSubject', { sort: 'either', nouns: ['creature', 'permanent'] });
    context.mention(by.source === 'self' ? 'self' : 'eventSource', { nouns: ['source'] });
    return { ...kind, ...by, ...rest };
  }),
]);

type Outcome = Pick<Replacement, 'rewrite' | 'afterwards'>;

function replacing(about: Damage, outcome: Outcome, context: Context, once?: true): Replacing {
  const { end, prelude, isMutual, isToEach, ...parts } = about;
  if (isToEach && once) context.refuse('the next time for each');
  const each =
    isToEach && parts.subject && 'shield' in outcome.rewrite ? { of: parts.subject, as: context.bind() } : undefined;
  const event: EventPattern = { type: 'damage', ...parts, ...(each && { subject: bound(each.as) }) };
  const events = isMutual ? [event, { ...event, subject: undefined, source: parts.subject }] : [event];
  return { effects: events.map((one) => ({ kind: 'replace', event: one, ...outcome, once })), end, prelude, each };
}

const PREVENTED = 'prevented';

/** 615.5. After a shield, only what speaks of the prevented damage belongs to it. */
function withAftermath(rewrite: Prevent, meaning: Meaning<Effects> | undefined, context: Context): Outcome {
  if (!meaning) return { rewrite };
  const afterwards = context.aside(() => {
    context.mentions = [{ ref: 'eventSubject', done: PREVENTED, plural: true }, ...context.mentions];
    context.thatMuch = 'eventAmount';
    return untargeted(meaning, context);
  });
  const isPutOff = hasNode(afterwards, (node) => node.kind === 'delay' && contains(node, 'eventAmount'));
  return isPutOff ? context.refuse('the prevented damage, later') : { rewrite, afterwards };
}

const aftermath: Phrase<Meaning<Effects>> = rule(() => [
  phrase`. if damage ${optional(phrase`from ${objectParty}`)} is prevented this way, ${later(instructions)}`.to(
    (source, meaning) =>
      (context: Context): Effects => {
        context.mention('eventSource', { nouns: ['source'] });
        const wanted = source ? both(SOME_PREVENTED, is('eventSource', filterOf(source))) : SOME_PREVENTED;
        return [{ kind: 'if', if: wanted, yes: meaning(context) }];
      },
  ),
  phrase`. when damage is prevented this way, ${later(instructions)}`.to(
    (meaning) =>
      (context: Context): Effects => [
        { kind: 'if', if: SOME_PREVENTED, yes: [{ kind: 'reflex', script: context.script(meaning) }] },
      ],
  ),
  phrase`. ${later(withWords(instructions))}`.to((meaning) => (context: Context) => {
    const { value, words } = meaning(context);
    const sentences = words.join(' ').split(' . ');
    const belongs = sentences.every((each) => /prevented this way|^remove a \S+ counter from ~$/.test(each));
    return belongs ? value : context.refuse('no part of the prevention');
  }),
]);

const sequel: Phrase<Meaning<Effects>> = rule(() => [aftermath, phrase`(and|,|, and) ${later(instructions)}`]);

const SOME_PREVENTED: Condition = { kind: 'compare', amount: 'eventAmount', atLeast: 1 };

const sameVictim = phrase`[to (that permanent or player|that player or permanent|that creature|that player|it|you|that permanent|~|equipped creature|enchanted creature)]`;

const change: Phrase<Rewrite> = rule<Rewrite>(() => [
  phrase`prevent half that damage , rounded ${oneOf({ up: 'up', down: 'down' })}`.to((round) => ({
    kind: 'prevent',
    amount: { kind: 'quotient', of: 'eventAmount', by: 2, round },
  })),
  phrase`prevent ${number} damage that (spell|source) would deal ${sameVictim}`.to((amount) => ({
    kind: 'prevent',
    amount,
  })),
  phrase`prevent ${number} of that damage`.to((amount) => ({ kind: 'prevent', amount })),
  phrase`prevent all but ${number} of that damage`.to((kept) => ({
    kind: 'prevent',
    amount: plus('eventAmount', { kind: 'product', of: [-1, kept] }),
  })),
  phrase`(it|that source|that creature|~) deals ${scaled(phrase`damage`)} ${sameVictim} instead`.to((amount) => ({
    kind: 'amount',
    amount,
  })),
  phrase`(it|that source|that creature|~) deals ${number} damage ${sameVictim} instead`.to((amount) => ({
    kind: 'amount',
    amount,
  })),
  phrase`(that damage is dealt|it deals that damage|that source deals that damage) to ${recipients} instead`.to(
    (to) => ({ kind: 'redirect', to }),
  ),
  map(
    rule(() => [phrase`${later(instructions)} instead`, phrase`instead ${later(instructions)}`]),
    (meaning, context) => {
      context.thatMuch = 'eventAmount';
      const effects = untargeted(meaning, context);
      return hasNode(effects, ({ kind }) => kind === 'may' || kind === 'damage')
        ? context.refuse('other damage instead')
        : { kind: 'instead', effects };
    },
  ),
]);

const outcome: Phrase<Outcome> = rule<Outcome>(() => [
  phrase`prevent (that|the) damage ${optional(sequel)}`.to((then, context) =>
    withAftermath({ kind: 'prevent' }, then, context),
  ),
  map(change, (rewrite) => ({ rewrite })),
]);

/** Prevention (615), redirection (614.9) and changes to the amount. */
export const damageReplacement: Phrase<Replacing> = rule<Replacing>(() => [
  phrase`prevent all ${damage} ${optional(aftermath)}`.to((about, then, context) =>
    replacing(about, withAftermath({ kind: 'prevent' }, then, context), context),
  ),
  phrase`prevent the next ${number} ${damage} ${optional(aftermath)}`.to((shield, about, then, context) =>
    replacing(about, withAftermath({ kind: 'prevent', shield }, then, context), context),
  ),
  phrase`double all ${damage}`.to((about, context) =>
    replacing(about, { rewrite: { kind: 'amount', amount: times(2, 'eventAmount') } }, context),
  ),
  phrase`all ${damage} is dealt to ${recipients} instead`.to((about, to, context) =>
    replacing(about, { rewrite: { kind: 'redirect', to } }, context),
  ),
  phrase`the next ${number} ${damage} is dealt to ${recipients} instead`.to((shield, about, to, context) =>
    replacing(about, { rewrite: { kind: 'redirect', to, shield } }, context),
  ),
  phrase`if ${wouldBeDealt} , ${outcome}`.to((about, rewrite, context) => replacing(about, rewrite, context)),
  phrase`the next time ${wouldBeDealt} , ${outcome}`.to((about, rewrite, context) =>
    replacing(about, rewrite, context, true),
  ),
]);
