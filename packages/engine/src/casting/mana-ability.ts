import type { ActivatedAbility } from '../cards/abilities.ts';
import { executeNow } from '../effects/execute.ts';
import { event } from '../events/event.ts';
import { perform } from '../events/perform.ts';
import { boardOf } from '../layers/board.ts';
import { spendFromPool } from '../mana/pool.ts';
import { type ManaCost, parseMana } from '../mana/symbols.ts';
import type { Activation } from '../run/questions.ts';
import { causeOf, scopeOf } from '../select/scope.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { draftPlayer, playerAt } from '../state/objects.ts';
import type { Mana, Scope } from '../state/state.ts';
import { activatedAbilitiesOf, countActivation } from './activation.ts';
import { inPayingOrder } from './components.ts';
import { payCost } from './paying.ts';

/** A mana ability whose choices are all made has nothing to show in the eight steps, and is paid and resolved at once. */
export function activatePlanned(
  game: Game,
  player: PlayerId,
  { source, ability: index, adds, spends, objects }: Activation,
): void {
  const ability = activatedAbilitiesOf(game, source)[index];
  if (!ability) return;
  let scope = scopeOf(player, source);
  countActivation(game, source, ability, index);
  if (spends !== '') takeFromPool(game, player, parseMana(spends), source);
  const objectCosts = objects.length > 0 ? ability.cost.filter((cost) => cost.kind === 'objects') : [];
  for (const cost of inPayingOrder(ability.cost)) {
    const chosen = cost.kind === 'objects' ? (objects[objectCosts.indexOf(cost)] ?? []) : [];
    scope = payCost(game, cost, scope, chosen);
  }
  // It has no place on the stack, so the event goes by its source, and only if something is there to see it.
  if (boardOf(game).watched.has('activate'))
    perform(game, [event('activate', source, player, causeOf(scope), { detail: 'mana' })]);
  game.plannedMana = adds;
  resolveAtOnce(game, ability, scope);
  game.plannedMana = null;
}

/** 605.3b, 116.1. */
export function resolveAtOnce(game: Game, { body, cost, special }: ActivatedAbility, scope: Scope): void {
  const start = game.state.history.length;
  if ('effects' in body) executeNow(game, body.effects, scope);
  if (special || !cost.some(({ kind }) => kind === 'tapSelf')) return;
  // 106.12a
  let detail = '';
  for (let index = start; index < game.state.history.length; index++) {
    const made = game.state.history[index];
    if (made?.type === 'mana' && made.subject === scope.self) detail += made.detail;
  }
  if (detail !== '') perform(game, [event('tappedForMana', scope.self, scope.you, causeOf(scope), { detail })]);
}

/** It gives the mana that has left the pool, or `null` and leaves the pool alone. */
export function takeFromPool(
  game: Game,
  player: PlayerId,
  cost: ManaCost,
  purpose: ObjectId | null,
  keep?: ManaCost,
): readonly Mana[] | null {
  const spent = spendFromPool(game, player, cost, purpose, keep);
  if (!spent || spent.length === 0) return spent;
  const pool = [...playerAt(game, player).pool];
  for (const mana of spent) pool.splice(pool.indexOf(mana), 1);
  draftPlayer(game, player).pool = pool;
  return spent;
}
