import { dealDamage } from '../events/damage.ts';
import { characteristicsOf, hasKeyword } from '../layers/characteristics.ts';
import { ask } from '../run/run.ts';
import type { Game } from '../state/game.ts';
import type { EntityId, ObjectId } from '../state/ids.ts';
import { assignmentQuestion, assignmentRefusal } from './assignment.ts';
import type { Attacker, Combat } from './state.ts';

interface Hit {
  readonly source: ObjectId;
  readonly to: EntityId;
  readonly amount: number;
}

/** Whether this combat has two damage steps (510.4). */
export function hasFirstStrikers(game: Game): boolean {
  const { combat } = game.state;
  return combat !== null && combatants(combat).some((id) => strikesFirst(game, id));
}

/** Rules 510.1 and 510.2: all of it is assigned, and then dealt at once. */
export function dealCombatDamage(game: Game, step: 'firstStrike' | 'damage'): void {
  if (!game.state.combat) return;
  if (step === 'firstStrike') {
    const struckFirst = combatants(game.state.combat).filter((id) => strikesFirst(game, id));
    game.state.combat = { ...game.state.combat, struckFirst };
  }
  const { combat } = game.state;
  const hits: Hit[] = [];
  for (const attacker of combat.attackers) {
    const amount = damageOf(game, combat, step, attacker.id);
    if (amount <= 0) continue;
    if (attacker.blocked) hits.push(...divide(game, combat, attacker, amount));
    else if (attacker.target !== null) hits.push({ source: attacker.id, to: attacker.target, amount });
  }
  for (const { blocker, attacker } of combat.blocks) {
    const amount = damageOf(game, combat, step, blocker);
    if (amount > 0 && combat.attackers.some(({ id }) => id === attacker))
      hits.push({ source: blocker, to: attacker, amount });
  }
  if (hits.length > 0) dealDamage(game, hits, true);
}

const combatants = ({ attackers, blocks }: Combat): ObjectId[] =>
  attackers.map(({ id }) => id).concat(blocks.map(({ blocker }) => blocker));

const strikesFirst = (game: Game, id: ObjectId): boolean =>
  hasKeyword(game, id, 'first strike') || hasKeyword(game, id, 'double strike');

function damageOf(game: Game, { struckFirst }: Combat, step: 'firstStrike' | 'damage', id: ObjectId): number {
  const isEarly = struckFirst.includes(id);
  const strikes = step === 'firstStrike' ? isEarly : !isEarly || hasKeyword(game, id, 'double strike');
  return strikes ? (characteristicsOf(game, id).power ?? 0) : 0;
}

function divide(game: Game, combat: Combat, attacker: Attacker, total: number): Hit[] {
  const question = assignmentQuestion(game, combat, attacker, total);
  if (!question) return [];
  const shares = ask<'assign'>(game, question, (answer) => assignmentRefusal(question, answer));
  return question.recipients
    .map(({ id }, index) => ({ source: attacker.id, to: id, amount: shares[index] ?? 0 }))
    .filter(({ amount }) => amount > 0);
}
