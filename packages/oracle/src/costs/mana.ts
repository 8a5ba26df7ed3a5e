import {
  type AddManaEffect,
  type Amount,
  all,
  bound,
  COLORS,
  type Effects,
  MANA_TYPES,
  type ManaRange,
  type ManaSymbols,
} from '@uhrwerk/engine/cards';
import {
  type Context,
  later,
  listOf,
  map,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
  several,
  token,
} from '../language/index.ts';
import { amount, aNoun, counted, forEach, number, times, whereX, whoseObject } from '../nouns/index.ts';
import { manaRider } from './spending.ts';

/** Some mana, apart from who gets it. With `mixed`, each of it is chosen by itself. */
type Portion = Omit<AddManaEffect, 'kind' | 'player'> & { readonly mixed?: true };

const symbolsOf = (types: readonly string[]): ManaSymbols[] => types.map((type) => `{${type}}`);
const ANY_COLOR = symbolsOf(COLORS);
const ANY_TYPE = symbolsOf(MANA_TYPES);

const symbols = token((text) => (/^(?:\{[WUBRGC]\})+$/.test(text) ? text : undefined));
const within = (range: ManaRange, choices = ANY_COLOR): Portion => ({ choices, within: range });
const colorOrType = oneOf({ color: ANY_COLOR, type: ANY_TYPE });

/** What follows "mana of". */
const kind: Phrase<Portion> = rule<Portion>(() => [
  phrase`any [one] color`.as({ choices: ANY_COLOR }),
  phrase`(the chosen|that) color`.as(within('chosen')),
  phrase`any color in your commander's color identity`.as(within('identity')),
  phrase`any type [that] (that land|that permanent|that artifact token|it) produced`.as(within('produced', ANY_TYPE)),
  phrase`any ${colorOrType} that ${aNoun} could produce`.to((choices, { filter }) =>
    within({ kind: 'producibleBy', of: all(filter) }, choices),
  ),
  phrase`any ${colorOrType} the sacrificed land could produce`.to((choices) =>
    within({ kind: 'producibleBy', of: bound('sacrifice') }, choices),
  ),
  phrase`any of ${whoseObject} colors`.to((of) => within({ kind: 'colorsOf', of })),
  phrase`any of the exiled card's colors`.as(within({ kind: 'colorsOf', of: 'linked' })),
  phrase`any color among ${counted}`.to((of) => within({ kind: 'colorsOf', of })),
]);

const PAIRS = COLORS.flatMap((first, index) => COLORS.slice(index + 1).map((second) => `{${first}}{${second}}`));

const so = (portion: Portion, count: Amount): Portion => {
  const total = times(portion.times ?? 1, count);
  return total === 1 ? portion : { ...portion, times: total };
};

const combination: Phrase<Portion> = rule<Portion>(() => [
  phrase`in any combination of colors`.as({ choices: ANY_COLOR, mixed: true }),
  phrase`in any combination of ${listOf(symbols, 'and/or')}`.to((choices) => ({ choices, mixed: true })),
]);

const plain: Phrase<Portion> = rule<Portion>(() => [
  map(listOf(symbols, 'or'), (choices) => ({ choices })),
  phrase`${number} ${symbols}`.to((count, choice) => so({ choices: [choice] }, count)),
  phrase`${number} [additional] mana of ${kind}`.to((count, portion) => so(portion, count)),
  phrase`${number} mana ${combination}`.to((count, portion) => so(portion, count)),
  phrase`two mana of different colors`.as({ choices: PAIRS }),
  phrase`${symbols} or one mana of the chosen color`.to((own) => ({ ...within('chosen'), besides: [own] })),
  phrase`an amount of ${symbols} equal to ${amount}`.to((choice, count) => so({ choices: [choice] }, count)),
  phrase`an amount of mana of ${kind} equal to ${amount}`.to(so),
]);

const portion: Phrase<Portion> = rule<Portion>(() => [
  plain,
  phrase`${plain} ${forEach}`.to((each, count) =>
    each.choices.length > 1 && !each.within ? so({ ...each, mixed: true }, count) : so(each, count),
  ),
  phrase`${later(plain)} ${whereX}`.to((said, x, context) => {
    context.x = x(context);
    return said(context);
  }),
]);

function adding({ mixed, ...what }: Portion, { actor }: Context): Effects {
  const effect: AddManaEffect = { kind: 'addMana', ...(actor !== 'you' && { player: actor }), ...what };
  return mixed ? [{ kind: 'repeat', times: what.times ?? 1, effects: [{ ...effect, times: undefined }] }] : [effect];
}

const riders = optional(rule(() => [several(phrase`. ${manaRider}`)]));

/** A verb phrase, like those of `effects/`: `context.actor` is who adds it. */
export const manaAction: Phrase<Effects> = rule<Effects>(() => [
  phrase`add[s] [an additional] ${listOf(portion, 'and')} ${riders}`.to((each, said = [], context) =>
    each.flatMap((one) => {
      const traits = said.flatMap((rider) => rider.traits ?? []);
      const only = said.find((rider) => rider.only)?.only;
      return adding({ ...one, only, traits: traits.length > 0 ? Object.assign({}, ...traits) : undefined }, context);
    }),
  ),
  phrase`for each color among ${counted} , add one mana of that color`.to((of, context) =>
    ANY_COLOR.flatMap((choice) => adding(within({ kind: 'colorsOf', of }, [choice]), context)),
  ),
]);
