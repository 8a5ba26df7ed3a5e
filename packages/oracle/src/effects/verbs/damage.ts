import type { Amount, Effect, Effects, Ref } from '@uhrwerk/engine/cards';
import { bound, cant, until } from '@uhrwerk/engine/cards';
import {
  type Context,
  later,
  listOf,
  type Meaning,
  map,
  nodesIn,
  optional,
  type Phrase,
  phrase,
  rule,
  substituted,
  withFirstWord,
} from '../../language/index.ts';
import {
  amount,
  apartFromSubject,
  forEach,
  half,
  mixedTargets,
  number,
  objects,
  recipients,
  rounding,
  THEIR_OWN,
  targetObjects,
  thatMuch,
  times,
} from '../../nouns/index.ts';
import { subjectOf } from '../lasting.ts';
import { dividing } from './counters.ts';
import { amountOf } from './results.ts';

type Damage = Effect & { readonly kind: 'damage' };

const lastDamage = (context: Context) =>
  nodesIn(context.said?.at(-1), ({ kind }) => kind === 'damage').at(-1) as Damage | undefined;

/** After damage to something, "it deals" still speaks of the source. */
function dealerIn(context: Context): Ref {
  const subject = subjectOf(context);
  const isPronoun = context.recall(({ ref }) => ref === subject)?.recalled === 'it';
  const before = lastDamage(context);
  return isPronoun && before ? (before.source ?? 'self') : subject;
}

function deal(amount: Damage['amount'], to: Ref, context: Context): Effect {
  const source = subjectOf(context);
  return {
    kind: 'damage',
    source: source === 'self' ? undefined : source,
    to,
    amount: substituted(amount, THEIR_OWN, bound('dealer')),
    as: amountOf('dealt damage', context),
  };
}

const damage: Phrase<Amount> = rule<Amount>(() => [
  phrase`[an additional] ${number} [more] damage`,
  phrase`[an amount of] damage equal to ${amount}`,
  phrase`half ${number} damage ${rounding} [,]`.to(half),
  phrase`${number} plus ${number} damage`.to((a, b) => ({ kind: 'sum', of: [a, b] })),
  phrase`(twice|double) that damage`.to((context) => times(2, thatMuch(context))),
]);

const divided = rule(() => [mixedTargets, targetObjects]);

/** In "deals damage to a creature equal to its power", a spell has no power of its own. */
function afterRecipient({ meaning, word }: { meaning: Meaning<Amount>; word: string }, context: Context): Amount {
  const source = subjectOf(context);
  if (!/^(?:its|his|her)$/.test(word) || (source === 'self' && !context.face.types.includes('creature')))
    return meaning(context);
  const dealer = context.recall(({ ref, memberOf }) => ref === source || memberOf === source);
  const known = context.mentions.length;
  if (dealer) context.mention(dealer.ref, { ...dealer, recalled: 'it' });
  const value = meaning(context);
  context.mentions = context.mentions.toSpliced(known, dealer ? 1 : 0);
  return value;
}

const victims = rule(() => [apartFromSubject(recipients)]);

const blow: Phrase<Effect> = rule<Effect>(() => [
  phrase`${damage} to ${victims} ${optional(forEach)}`.to((much, to, factor = 1, context) =>
    deal(times(much, factor), to, context),
  ),
  phrase`damage to ${victims} equal to ${withFirstWord(amount)}`.to((to, much, context) =>
    deal(afterRecipient(much, context), to, context),
  ),
  phrase`${damage} divided evenly, rounded down, among ${divided}`.to((much, to, context) =>
    deal({ kind: 'evenShare', of: much, among: to }, to, context),
  ),
  phrase`${damage} divided as you choose among ${divided}`.to((much, to, context) =>
    deal(dividing(much, context), to, context),
  ),
]);

/** All the damage of one sentence is dealt at once. */
function together(blows: readonly Effect[]): Effects {
  const [first, ...others] = blows as readonly Damage[];
  return first && others.length > 0
    ? [
        {
          ...first,
          as: others.at(-1)?.as,
          also: others.map(({ to, amount }) => ({ to, amount: substituted(amount, first.as ?? '', first.amount) })),
        },
      ]
    : blows;
}

const dealing: Phrase<Effects> = rule<Effects>(() => [
  map(listOf(blow, 'and'), together),
  map(damage, (much, context) => {
    const before = lastDamage(context) ?? context.refuse('damage to whom');
    return before.amount === 'divided' || before.also
      ? context.refuse('damage to whom')
      : [deal(much, before.to, context)];
  }),
  phrase`${blow} (and the|. The) damage can't be prevented`.to((effect, context) =>
    // A spell deals no other damage.
    context.isSpell && subjectOf(context) === 'self'
      ? [until('endOfTurn', cant('self', 'bePrevented')), effect]
      : context.refuse('which damage'),
  ),
]);

export const damageVerb: Phrase<Effects> = rule<Effects>(() => [
  phrase`deal[s] ${later(dealing)}`.to((meaning, context) => {
    context.subject = dealerIn(context);
    return meaning(context);
  }),
  phrase`fight[s] each other`.to((context) => [{ kind: 'fight', creature: subjectOf(context) }]),
  phrase`fight[s] ${apartFromSubject(objects)}`.to((other, context) => [
    { kind: 'fight', creature: subjectOf(context), other },
  ]),
]);
