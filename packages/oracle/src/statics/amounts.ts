import type { Amount, EventPattern, Filter, Replacement } from '@uhrwerk/engine/cards';
import { tokens } from '../effects/verbs/tokens.ts';
import { later, oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { counterName, noun, number, plus, times } from '../nouns/index.ts';
import { anyParty, located, playerParty } from '../triggers/parties.ts';
import { period } from '../triggers/times.ts';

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

export const ofAmounts: Phrase<Replacement> = rule<Replacement>(() => [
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
