import { MAX_X } from '@uhrwerk/engine';
import { CASTING_STEPS, MANA_TYPES } from '@uhrwerk/engine/cards';
import { LIMITS } from '../limits.ts';
import { tooMany } from '../run/failure.ts';
import { type AnswerKind, type CastingKeys, PAY_WORDS, type Ruling } from '../script.ts';
import { editKeys } from './edit-schema.ts';
import { expectation, names, zone } from './expectation-schema.ts';
import * as is from './parts.ts';
import { closingTime, direction, playerKeys, step } from './setup-schema.ts';

/** For each key, the map that has it. */
const withKeys = (kinds: is.Shape, optional: is.Shape = {}, required: is.Shape = {}): is.Shape =>
  Object.fromEntries(
    Object.entries(kinds).map(([key, value]) => [key, is.map({ [key]: value, ...required }, optional)]),
  );

const ordinal = is.whole(1);
const color = is.oneOf(MANA_TYPES);
const flatTargets = is.list(is.name, LIMITS.targets);
const targets = is.depending((value) => {
  if (!Array.isArray(value) || !Array.isArray(value[0])) return flatTargets;
  return value.flat().length > LIMITS.targets
    ? is.wrong(tooMany(LIMITS.targets))
    : is.list(flatTargets, LIMITS.targets);
});

const PAID_WITH_CARDS = [
  'sacrifice',
  'discard',
  'exile',
  'return',
  'reveal',
  'tap',
  'convoke',
  'improvise',
  'delve',
  'waterbend',
];
const payments = withKeys({ mana: is.mana, ...Object.fromEntries(PAID_WITH_CARDS.map((key) => [key, names])) });
const pay = is.list(is.orMap(is.oneOf(PAY_WORDS), is.byKey('a payment', payments)));

const castingKeys: Record<keyof CastingKeys, is.Schema> = {
  ability: ordinal,
  modes: is.list(is.count),
  alt: is.name,
  with: names,
  splice: names,
  x: is.whole(-MAX_X, MAX_X),
  symbols: names,
  targets,
  divide: is.list(is.signed),
  cost: is.mana,
  mana: is.list(is.depending(() => manaItem)),
  pay,
  color: is.oneOrMore(color),
};

const manaItem: is.Schema = is.orMap(
  is.name,
  is.byKey(
    'a mana ability',
    { ...withKeys({ activate: is.name }, castingKeys), ...withKeys({ auto: pay }) },
    Object.keys(castingKeys),
  ),
);

const answerKinds: Record<AnswerKind, is.Schema> = {
  may: is.flag,
  targets,
  modes: castingKeys.modes,
  divide: castingKeys.divide,
  x: castingKeys.x,
  with: names,
  casting: is.map({}, castingKeys),
  cards: names,
  color,
  name: is.name,
  number: is.signed,
  player: is.name,
  order: is.list(is.depending((value) => (typeof value === 'number' ? ordinal : is.name))),
  assign: is.mapOf(is.signed),
  reverse: is.flag,
  roll: direction,
  dice: is.oneOrMore(is.signed),
  flip: is.flag,
  mulligan: is.flag,
};

const reason = is.oneOf(['life', 'poison', 'library', 'effect', 'concession', 'judge']);

const rulingKeys: Record<keyof Ruling, is.Schema> = {
  ...editKeys,
  life: is.mapOf(is.signed),
  poison: is.mapOf(is.count),
  move: is.name,
  to: zone,
  eliminate: is.oneOrMore(is.name),
  overrule: ordinal,
  credit: is.name,
  direction,
  endsAt: closingTime,
  seat: is.map({ player: is.name, after: is.name }),
  losses: is.list(is.map({ player: is.name, reason }, { credit: is.name })),
  removal: is.map({ by: is.name }, { controller: is.name }),
  extraTurn: is.name,
  reverse: is.oneOf([true]),
};

const ruling = is.depending((value) => {
  const isMove = is.isMap(value) && ('move' in value || 'to' in value);
  return is.map(isMove ? { move: is.name, to: zone } : {}, rulingKeys);
});

const interjections = {
  concede: is.name,
  leave: is.name,
  join: is.map({ name: is.name, after: is.name }, playerKeys),
  clock: is.time,
  agree: is.oneOf(['end']),
  judge: ruling,
};

const actionKeys = {
  by: is.name,
  table: is.tableNumber,
  rejected: is.flag,
  answers: is.list(is.byKey('an answer', withKeys(answerKinds, { by: is.name }), ['by'])),
  unasked: is.list(is.oneOf(Object.keys(answerKinds))),
  meanwhile: is.list(
    is.byKey('an interjection', withKeys(interjections, { nth: ordinal }, { at: is.name }), ['at', 'nth']),
  ),
};

const pairs = is.mapOf(is.oneOrMore(is.name));

const actions = {
  ...withKeys(
    { cast: is.name, activate: is.name, special: is.name },
    { ...castingKeys, ...actionKeys, rejected: is.oneOf([true, false, ...CASTING_STEPS]) },
  ),
  ...withKeys(
    {
      play: is.name,
      pass: is.name,
      resolve: is.oneOf(['top', 'all']),
      advance: is.map({ step }, { player: is.name, buildUp: is.whole(1, 3), table: is.tableNumber }),
      attack: pairs,
      block: pairs,
      settle: is.oneOf([true]),
      ...interjections,
    },
    actionKeys,
  ),
};

const sharedKeys = Object.keys({ ...castingKeys, ...actionKeys });

export const action = is.byKey('an action', actions, sharedKeys);
const entry = is.byKey('an action or an "expect"', { ...actions, ...withKeys({ expect: expectation }) }, sharedKeys);

export const script = is.list(entry, LIMITS.replayed);
