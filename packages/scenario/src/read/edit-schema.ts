import { CARD_TYPES, COLORS, JUDGE_WORDS, PREDEFINED_TOKENS } from '@uhrwerk/engine/cards';
import type { Edits } from '../script.ts';
import * as is from './parts.ts';

const numbers = is.list(is.signed);
const size = is.depending((value) =>
  Array.isArray(value) && value.length === 2 ? numbers : is.such('power and toughness, such as [2, 2]', () => false),
);
const keywords = is.list(is.oneOf(JUDGE_WORDS.keywords));
const types = is.list(is.oneOf(CARD_TYPES));
const subtypes = is.list(is.name);
const actions = (verdict: 'allow' | 'forbid') =>
  is.mapOf(is.oneOf([...new Set(Object.values(JUDGE_WORDS[verdict]).flat())]));

const token = is.orMap(
  is.oneOf(Object.keys(PREDEFINED_TOKENS)),
  is.depending((value) =>
    'copyOf' in (value as object)
      ? is.map({ copyOf: is.name })
      : is.map({ subtypes, size }, { colors: is.list(is.oneOf(COLORS)), keywords }),
  ),
);

const traits = {
  size,
  gets: size,
  types,
  subtypes,
  losesTypes: types,
  gains: keywords,
  loses: is.depending((value) => (Array.isArray(value) ? keywords : is.oneOf(['all']))),
};

export const editKeys: Record<keyof Edits, is.Schema> = {
  tap: is.oneOrMore(is.name),
  untap: is.oneOrMore(is.name),
  counters: is.mapOf(is.mapOf(is.signed)),
  draw: is.mapOf(is.whole(1)),
  mana: is.mapOf(is.mana),
  create: is.map({ player: is.name, token }, { count: is.whole(1) }),
  cost: is.map({ card: is.name }, Object.fromEntries(JUDGE_WORDS.costs.map((action) => [action, is.mana]))),
  change: is.map({ card: is.name }, { ...traits, controller: is.name }),
  trigger: is.orMap(is.name, is.map({ card: is.name, ability: is.whole(1) })),
  allow: actions('allow'),
  forbid: actions('forbid'),
  until: is.oneOf(JUDGE_WORDS.durations),
  ruled: is.oneOf([true]),
};
