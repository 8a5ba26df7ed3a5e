import { type Amount, bound, type Condition, type CostChange, is, payingLife } from '@uhrwerk/engine/cards';
import { type Context, listOf, oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import {
  aimedAt,
  anyObject,
  anyPlayer,
  condition,
  either,
  forEach,
  mana,
  numeral,
  plus,
  whereX,
} from '../nouns/index.ts';
import { castSoFar, spells } from './spells.ts';
import { timing } from './timing.ts';

/** A change of cost, apart from what it is for. */
export type Change = Omit<CostChange, 'kind' | 'of'>;

/** The spell or ability whose cost is being worked out. */
export const PRICED = bound('it');

export const onlyWhen = (wanted: Condition, change: Change): Change => ({
  ...change,
  times: { kind: 'either', if: wanted, yes: change.times ?? 1, no: 0 },
});

const targets: Amount = { kind: 'count', of: { kind: 'targetsOf', of: PRICED } };

const factor: Phrase<Amount> = rule<Amount>(() => [
  phrase`for each target`.as(targets),
  phrase`for each target beyond the first`.as(plus(targets, -1)),
  forEach,
]);

/** A spell that is being cast is not yet among those that were cast. */
export const priorCondition: Phrase<Condition> = rule<Condition>(() => [
  phrase`you've cast another ${spells} this turn`.to((kind) => ({
    kind: 'compare',
    amount: castSoFar(kind),
    atLeast: 1,
  })),
  condition,
]);

export const circumstance: Phrase<Condition> = rule<Condition>(() => [
  phrase`if it targets ${listOf(
    rule(() => [anyObject, anyPlayer]),
    'or',
  )}`.to((each) => is(PRICED, either(each.map(aimedAt)))),
  phrase`if ${priorCondition}`,
  phrase`as long as ${condition}`,
  timing,
]);

const direction = oneOf({ less: 'reduce', more: 'increase' });
const purpose = optional(phrase`to (cast|activate)`);

function byX(symbols: string, action: Change['action'], x: Amount, context: Context): Change {
  return symbols === '{X}' ? { action, mana: '{1}', times: x } : context.refuse('a change by more than X');
}

/** "{1} less to cast for each artifact you control". */
const difference: Phrase<Change> = rule<Change>(() => [
  phrase`${mana} ${direction} ${purpose} ${optional(factor)}`.to((symbols, action, _, each, context) =>
    symbols.includes('X') ? context.refuse('X without a value') : { action, mana: symbols, times: each },
  ),
  phrase`${mana} ${direction} ${purpose} ${whereX}`.to((symbols, action, _, x, context) =>
    byX(symbols, action, x(context), context),
  ),
  phrase`[an additional] ${numeral} life [more] ${purpose} ${optional(factor)}`.to((life, _, each) => ({
    action: 'increase',
    mana: '',
    other: [payingLife(life)],
    times: each,
  })),
]);

/** What follows the subject: "costs {2} less to cast if you control a Wizard". */
export const change: Phrase<Change> = rule<Change>(() => [
  phrase`cost[s] ${difference} ${optional(circumstance)}`.to((said, wanted) =>
    wanted ? onlyWhen(wanted, said) : said,
  ),
  phrase`cost[s] ${difference} . this effect reduces only the amount of colored mana you pay`.to((said) => ({
    ...said,
    coloredOnly: true,
  })),
  phrase`cost[s] ${difference} . this effect can't reduce the mana in (that cost|that ability's activation cost) to less than one mana`.to(
    (said) => ({
      ...said,
      notBelowOne: true,
    }),
  ),
]);
