import type { Chosen, Filter, Status } from '../cards/selectors.ts';
import { hasSubtype } from '../cards/subtypes.ts';
import type { Step } from '../cards/terms.ts';
import { characteristicsOf, controllerOf, hasKeyword, hasType, manaValueOf } from '../layers/characteristics.ts';
import { cached } from '../mana/cached.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { isMarked } from '../state/marks.ts';
import { attachmentsOf, exists, lastKnown, objectAt, playerAt } from '../state/objects.ts';
import { cardNamed } from '../state/printed.ts';
import type { Scope } from '../state/state.ts';
import { compare, holds } from './amounts.ts';
import { includes, select } from './refs.ts';
import { choicesOf, withIt } from './scope.ts';
import { valuesOf } from './traits.ts';

type Test = (game: Game, scope: Scope, id: ObjectId) => boolean;

const TESTS: { readonly [Key in keyof Filter]-?: (wanted: NonNullable<Filter[Key]>) => Test } = {
  zone: (zone) => (game, _, id) => objectAt(game, id).zone === zone,
  type: (type) => (game, scope, id) => hasType(game, id, chosenOr(game, type, scope)),
  supertype: (supertype) => (game, _, id) => characteristicsOf(game, id).supertypes.includes(supertype),
  subtype: (subtype) => (game, scope, id) => hasSubtype(characteristicsOf(game, id), chosenOr(game, subtype, scope)),
  color: (color) => (game, scope, id) => characteristicsOf(game, id).colors.includes(chosenOr(game, color, scope)),
  colorCount: (count) => (game, scope, id) => compare(game, characteristicsOf(game, id).colors.length, count, scope),
  name: (name) => (game, scope, id) =>
    characteristicsOf(game, id)
      .name.split(' // ')
      .includes(chosenOr(game, name, scope)),
  keyword: (keyword) => (game, _, id) => hasKeyword(game, id, keyword),
  status: (status) => (game, _, id) => hasStatus(game, id, status),
  power: (power) => (game, scope, id) => compare(game, characteristicsOf(game, id).power ?? 0, power, scope),
  toughness: (toughness) => (game, scope, id) =>
    compare(game, characteristicsOf(game, id).toughness ?? 0, toughness, scope),
  manaValue: (value) => (game, scope, id) => compare(game, manaValueOf(game, id), value, scope),
  counter: (counter) => (game, _, id) => Object.hasOwn(objectAt(game, id).counters, counter),
  controller: (ref) => (game, scope, id) => includes(game, ref, scope, controllerOf(game, id)),
  owner: (ref) => (game, scope, id) => includes(game, ref, scope, objectAt(game, id).owner),
  is: (ref) => (game, scope, id) => includes(game, ref, scope, id),
  attachedTo: (ref) => (game, scope, id) => {
    const host = objectAt(game, id).attachedTo;
    if (host !== null) return includes(game, ref, scope, host);
    // 608.2h: what was attached to a creature that has died is loose by now.
    const isKnown = ref === 'eventSubject' || (typeof ref === 'object' && ref.kind === 'bound');
    return isKnown && select(game, ref, scope).some((each) => attachmentsOf(game, each).includes(id));
  },
  bearing: (filter) => (game, scope, id) =>
    attachmentsOf(game, id).some((each) => matches(game, filter, withIt(scope, id), each)),
  attacks: (ref) => (game, scope, id) =>
    game.state.combat?.attackers.some(
      (each) => each.id === id && each.target !== null && includes(game, ref, scope, each.target),
    ) ?? false,
  targeting: (ref) => (game, scope, id) => targetsOf(game, id).some((target) => includes(game, ref, scope, target)),
  recent: () => (game, _, id) => objectAt(game, id).heldSince >= playerAt(game, controllerOf(game, id)).turnBeforeBegan,
  attackedLastTurn: () => (game, _, id) => {
    const player = controllerOf(game, id);
    const { attacks, turnBegan, turnBeforeBegan } = playerAt(game, player);
    const lastTurn = player === game.state.turn.player ? turnBeforeBegan : turnBegan;
    return attacks.some(({ turn, attackers }) => turn === lastTurn && attackers.includes(id));
  },
  commander: () => (game, _, id) => objectAt(game, id).memory.timesCast !== undefined,
  marked: (mark) => (game, _, id) => isMarked(game, id, mark),
  castFrom: (zone) => (game, _, id) => objectAt(game, id).memory.castFrom === zone,
  paid: (keyword) => (game, _, id) => objectAt(game, id).memory.paid?.includes(keyword) ?? false,
  source: (ref) => (game, scope, id) => {
    const { spell } = objectAt(game, id);
    return spell?.ability ? includes(game, ref, scope, spell.scope.self) : false;
  },
  abilityOf: (keyword) => (game, _, id) => objectAt(game, id).spell?.ability?.keyword === keyword,
  sharesColorWith: (ref) => (game, scope, id) =>
    select(game, ref, scope).some((other) =>
      characteristicsOf(game, other).colors.some((color) => characteristicsOf(game, id).colors.includes(color)),
    ),
  shares: (wanted) => (game, scope, id) => {
    const own = valuesOf(game, id, wanted.trait);
    return select(game, wanted.with, scope).some((other) =>
      valuesOf(game, other, wanted.trait).some((value) => own.includes(value)),
    );
  },
  if: (condition) => (game, scope, id) => holds(game, condition, withIt(scope, id)),
  layout: (wanted) => (game, _, id) => {
    const { card } = objectAt(game, id);
    const whole = card === null ? undefined : cardNamed(game, card);
    return whole?.layout === wanted && !whole.faces[1]?.subtypes.includes('Omen');
  },
  not(filter) {
    const test = testOf(filter);
    return (game, scope, id) => !test(game, scope, id);
  },
  anyOf: (filters) =>
    filters.map(testOf).reduce((a, b) => (game, scope, id) => a(game, scope, id) || b(game, scope, id), NEVER),
  allOf: (filters) => allOf(filters.map(testOf)),
};

const NEVER: Test = () => false;

const allOf = (tests: readonly Test[]): Test =>
  tests.length === 0
    ? () => true
    : tests.reduce((a, b) => (game, scope, id) => a(game, scope, id) && b(game, scope, id));

/** The controller is asked for first, since at a large table that rules out the most. */
export const testOf: (filter: Filter) => Test = cached((filter: Filter) =>
  allOf(
    Object.entries(filter)
      .sort(([a], [b]) => Number(b === 'controller') - Number(a === 'controller'))
      .flatMap(([key, wanted]) =>
        wanted === undefined ? [] : (TESTS[key as keyof Filter] as (wanted: unknown) => Test)(wanted),
      ),
  ),
);

export const matches = (game: Game, filter: Filter, scope: Scope, id: ObjectId): boolean =>
  testOf(filter)(game, scope, id);

/** Where nothing was chosen it is a value that nothing has (607.5a). */
export function chosenOr<Value extends string>(game: Game, value: Value | Chosen, scope: Scope): Value {
  return typeof value === 'string' ? value : ((choicesOf(game, scope)[value.chosen] ?? '?') as Value);
}

export const targetsOf = (game: Game, id: ObjectId): number[] =>
  objectAt(game, id).spell?.parts.flatMap((part) => part.targets.flat()) ?? [];

const AFTER_BLOCKS: readonly Step[] = ['blockers', 'firstStrike', 'damage', 'endCombat'];

function hasStatus(game: Game, id: ObjectId, status: Status): boolean {
  const object = objectAt(game, id);
  const { combat } = exists(game, id) ? game.state : (lastKnown(game, id) ?? game.state);
  switch (status) {
    case 'there':
      return exists(game, id);
    case 'tapped':
    case 'faceDown':
      return object[status];
    case 'token':
    case 'copy':
    case 'ability':
      return object.kind === status;
    case 'activated':
    case 'triggered':
      return object.spell?.ability?.kind === status;
    case 'spell':
      return object.zone === 'stack' && object.kind !== 'ability';
    case 'attacking':
      return combat?.attackers.some((attacker) => attacker.id === id) ?? false;
    case 'blocked':
      return combat?.attackers.some((attacker) => attacker.id === id && attacker.blocked) ?? false;
    // 509.1h
    case 'unblocked':
      return (
        AFTER_BLOCKS.includes(game.state.step) &&
        (combat?.attackers.some((each) => each.id === id && !each.blocked) ?? false)
      );
    case 'blocking':
      return combat?.blocks.some((block) => block.blocker === id) ?? false;
  }
}
