import type { Cost } from '../cards/costs.ts';
import { manaOf } from '../casting/ledger.ts';
import { canPayNow, payNow } from '../casting/pay-now.ts';
import { boardOf } from '../layers/board.ts';
import type { Attack } from '../run/questions.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import { includes } from '../select/refs.ts';
import { scopeOf } from '../select/scope.ts';
import { fork, type Game } from '../state/game.ts';
import type { EntityId, ObjectId, PlayerId } from '../state/ids.ts';
import { setObject } from '../state/objects.ts';
import type { Block } from './state.ts';

/** The total cost of a declaration (508.1h, 509.1d). */
export interface Toll {
  readonly costs: readonly Cost[];
  /** The first creature that it is charged for, and the source that charges it. */
  readonly creature: ObjectId;
  readonly source: ObjectId;
}

/** `null` if these attacks are free. */
export function attackToll(game: Game, attacks: readonly Attack[]): Toll | null {
  let toll: Toll | null = null;
  for (const { attacker, target } of attacks) toll = charge(game, toll, 'attack', attacker, target);
  return toll;
}

export function blockToll(game: Game, blocks: readonly Block[]): Toll | null {
  let toll: Toll | null = null;
  for (const { blocker, attacker } of blocks) {
    toll = charge(game, toll, 'block', blocker, attacker);
    toll = charge(game, toll, 'beBlocked', attacker, blocker);
  }
  return toll;
}

function charge(
  game: Game,
  sofar: Toll | null,
  action: 'attack' | 'block' | 'beBlocked',
  subject: ObjectId,
  other: EntityId,
): Toll | null {
  let toll = sofar;
  for (const { effect, scope } of boardOf(game).rules) {
    if (effect.kind !== 'forbid' || effect.action !== action || effect.unlessPays === undefined) continue;
    if (!includes(game, effect.subject, scope, subject)) continue;
    if (effect.other && !includes(game, effect.other, scope, other)) continue;
    const each = { ...scope, bound: { ...scope.bound, it: [subject] } };
    const costs = effect.unlessPays.map(
      (cost): Cost => (cost.kind === 'mana' ? { kind: 'mana', mana: manaOf(game, cost, each) } : cost),
    );
    toll = toll
      ? { ...toll, costs: [...toll.costs, ...costs] }
      : { costs, creature: action === 'beBlocked' ? other : subject, source: scope.self };
  }
  return toll;
}

/** `tapped` are the attackers, which are tapped before they could be tapped for mana (508.1f). */
export function tollRefusal(
  game: Game,
  player: PlayerId,
  toll: Toll,
  rule: string,
  tapped: readonly ObjectId[] = [],
): Refusal | null {
  const trial = fork(game);
  for (const id of tapped) setObject(trial, id, { tapped: true });
  const affordable = canPayNow(trial, toll.costs, scopeOf(player, toll.source));
  return affordable ? null : refusal('cannotPayToll', rule, toll.creature, toll.source);
}

export function payToll(game: Game, player: PlayerId, toll: Toll): void {
  payNow(game, toll.costs, scopeOf(player, toll.source));
}
