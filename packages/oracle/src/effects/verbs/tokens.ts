import {
  type Ability,
  type Amount,
  atOnce,
  bound,
  type CardType,
  COLORS,
  type Color,
  type CreateEffect,
  defineToken,
  type Effects,
  type Face,
  PREDEFINED_TOKENS,
  roles,
  withDefiningAbilities,
} from '@uhrwerk/engine/cards';
import {
  type Context,
  listOf,
  map,
  nodesIn,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
  several,
} from '../../language/index.ts';
import { grantedAbilities } from '../../lines.ts';
import {
  amount,
  cardType,
  color,
  count,
  forEach,
  inPassing,
  properName,
  size,
  subtypeWord,
  supertype,
  things,
  times,
} from '../../nouns/index.ts';
import { copyExceptions } from '../../statics/copies.ts';
import { actorOf } from './results.ts';

type Token = Pick<CreateEffect, 'token' | 'size' | 'tapped' | 'attachedTo'> & { readonly attacking?: true };

interface Details extends Pick<Token, 'tapped' | 'attacking'> {
  readonly name?: string;
  readonly abilities?: readonly Ability[];
  readonly colors?: readonly Color[];
}

const colors: Phrase<readonly Color[]> = rule<readonly Color[]>(() => [listOf(color, 'and'), phrase`colorless`.as([])]);

const state: Phrase<Details> = oneOf<Details>({
  tapped: { tapped: true },
  'tapped and attacking': { tapped: true, attacking: true },
});

const detail: Phrase<Details> = rule<Details>(() => [
  phrase`with ${grantedAbilities}`.to((abilities) => ({ abilities })),
  phrase`named ${properName}`.to((name) => ({ name })),
  phrase`that ('s|is|are) ${state}`,
  phrase`that ('s|is|are) ${colors}`.to((each) => ({ colors: each })),
  phrase`that ('s|is|are) all colors`.as({ colors: COLORS }),
]);

const details: Phrase<Details> = rule(() => [
  map(several(detail), (each, context) => {
    const merged = Object.assign({}, ...each);
    return Object.keys(merged).length < each.length ? context.refuse('a token described twice') : merged;
  }),
]);

const names = <Name>(word: Phrase<{ name: Name }>) =>
  rule(() => [map(several(word), (each) => each.map(({ name }) => name))]);

const typeLine = rule(() => [
  phrase`${optional(names(subtypeWord))} ${optional(supertype)} ${names<CardType>(cardType)} token[s]`.to(
    (subtypes = [], above, types) => ({ subtypes, above, types }),
  ),
]);

const described: Phrase<(given: Details) => Token> = rule(() => [
  phrase`${optional(supertype)} ${optional(size)} ${optional(colors)} ${typeLine} ${optional(details)}`.to(
    (first, written, colored, { subtypes, above = first, types }, more = {}) =>
      (given: Details): Token => {
        const { name, abilities, colors = colored ?? [], ...rest } = { ...given, ...more };
        // Without a size, an ability of it says what that is.
        const sized = written ?? (types.includes('creature') ? ([0, 0] as const) : undefined);
        const isFixed = sized?.every((each) => typeof each === 'number');
        const type = `${[above, ...types].join(' ')} — ${subtypes.join(' ')}`;
        const face = defineToken({
          name,
          type,
          colors,
          abilities,
          size: sized && ((isFixed ? sized : [0, 0]) as [number, number]),
        });
        return { token: withDefiningAbilities(face), size: isFixed ? undefined : sized, ...rest };
      },
  ),
]);

const predefined = rule<() => Face>(() => [oneOf(PREDEFINED_TOKENS)]);
const role = rule<Face>(() => [oneOf(roles())]);

const copy: Phrase<Token> = rule<Token>(() => [
  phrase`token[s] that ('s|is|are) [each] (a copy|copies) of ${inPassing(things)} ${optional(copyExceptions)}`.to(
    (copyOf, except, context) =>
      context.recall(({ ref, done }) => done === 'created' && ref === copyOf)
        ? context.refuse('a copy of the copy or of the original')
        : { token: { copyOf, except } },
  ),
]);

/** "Those tokens" after "instead". */
function asBefore(context: Context): Token {
  const before =
    (nodesIn(context.said, ({ kind }) => kind === 'create').at(-1) as CreateEffect | undefined) ??
    context.refuse('which tokens');
  return { token: before.token, size: before.size, tapped: before.tapped };
}

const token: Phrase<Token> = rule<Token>(() => [
  phrase`${optional(state)} ${described}`.to((given = {}, face) => face(given)),
  phrase`${optional(state)} ${predefined} token[s]`.to((given, face) => ({ token: face(), ...given })),
  phrase`${optional(state)} ${copy}`.to((given, rest) => ({ ...rest, ...given })),
  phrase`${copy} [and] that ('s|are) ${state}`.to((rest, given) => ({ ...rest, ...given })),
  phrase`${role} Role token attached to ${things}`.to((face, attachedTo) => ({ token: face, attachedTo })),
  phrase`of those tokens`.to(asBefore),
]);

function create(many: Amount, { attacking, ...rest }: Token, context: Context): Effects {
  const face = 'copyOf' in rest.token ? undefined : rest.token;
  const nouns = ['token', ...(face ? [...face.types, ...face.subtypes] : ['creature'])];
  const as = context.bind({ done: 'created', plural: many !== 1, nouns, silent: rest.attachedTo !== undefined });
  const effect: CreateEffect = { kind: 'create', ...rest, count: many, player: actorOf(context), as };
  return attacking ? [effect, { kind: 'joinAttack', what: bound(as) }] : [effect];
}

export const tokens: Phrase<Effects> = rule<Effects>(() => [
  phrase`${count} [additional] ${token} ${optional(forEach)}`.to((many, what, factor = 1, context) =>
    create(times(many, factor), what, context),
  ),
  phrase`a number of ${token} equal to ${amount}`.to((what, many, context) => create(many, what, context)),
  phrase`${properName} , (a|an) ${described}`.to((name, face, context) => create(1, face({ name }), context)),
]);

export const tokenVerb: Phrase<Effects> = rule<Effects>(() => [
  phrase`create[s] ${listOf(tokens, 'and')}`.to((each) => (each.length > 1 ? [atOnce(...each.flat())] : each.flat())),
]);
