import { type Amount, bound, type Effects, numberOf, type Ref } from '@uhrwerk/engine/cards';
import {
  type Context,
  contains,
  type Mention,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
} from '../../language/index.ts';
import { amount, count, forEach, half, noted, numeral, plus, rounding, thatMuch, times } from '../../nouns/index.ts';

/** A name for what an instruction does to objects that the text has named otherwise: "destroyed this way". */
export function resultOf(done: string, context: Context): string {
  const areSeveral = context.recall(({ sort, silent, memberOf }) => sort !== 'player' && !silent && !memberOf)?.plural;
  const as = context.bind({ done, silent: true, plural: true });
  // In "tap up to that many creatures and draw that many cards" both are the same number.
  const isInUse = context.thatMuch !== undefined && contains(context.targets, context.thatMuch);
  if (areSeveral && !isInUse) context.thatMuch = numberOf(bound(as));
  return as;
}

/** A name for objects that the instruction itself brings up, and that pronouns then stand for. */
export function introduced(done: string, many: Amount, context: Context, about?: Omit<Mention, 'ref'>): string {
  return context.bind({ done, plural: many !== 1, nouns: ['card'], ...about });
}

/** A name for the damage or life of an instruction. */
export function amountOf(done: string, context: Context): string {
  const as = context.bind({ done, silent: true, plural: true });
  if (context.thatMuch !== 'eventAmount') context.thatMuch = noted(as);
  return as;
}

/** Left out where it is the default. */
export const actorOf = ({ actor }: Context): Ref | undefined => (actor === 'you' ? undefined : actor);

/** So many of a thing: "two cards", "a card for each Elf", "cards equal to its power". */
export const soMany = (thing: Phrase<unknown>): Phrase<Amount> =>
  rule<Amount>(() => [
    phrase`${count} [additional|more] ${thing} ${optional(forEach)}`.to((many, _, factor = 1) => times(many, factor)),
    phrase`that many ${thing} ${oneOf({ plus: 1, minus: -1 })} ${numeral}`.to((_, sign, more, context) =>
      plus(thatMuch(context), sign * more),
    ),
    phrase`[a number of|an amount of] ${thing} equal to ${amount}`.to((_, many) => many),
    phrase`half ${count} ${thing} ${rounding}`.to((many, _, round) => half(many, round)),
  ]);

export const repeated = (times: Amount, effects: Effects): Effects =>
  times === 1 ? effects : [{ kind: 'repeat', times, effects }];
