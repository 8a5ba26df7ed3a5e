import { dealDamage } from '../events/damage.ts';
import { characteristicsOf, hasKeyword } from '../layers/characteristics.ts';
import { forbiddenBy, permissions } from '../layers/rules.ts';
import type { Question } from '../run/questions.ts';
import { ask } from '../run/run.ts';
import type { Game } from '../state/game.ts';
import type { EntityId, ObjectId } from '../state/ids.ts';
import { assignmentQuestion, assignmentRefusal, blockerAssignmentQuestion } from './assignment.ts';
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
    if (attacker.blocked && !slipsThrough(game, attacker))
      hits.push(...divide(game, attacker.id, assignmentQuestion(game, combat, attacker, amount)));
    else if (attacker.target !== null) hits.push({ source: attacker.id, to: attacker.target, amount });
  }
  for (const [blocker, blocks] of Map.groupBy(combat.blocks, (block) => block.blocker)) {
    const amount = damageOf(game, combat, step, blocker);
    const foes = blocks.map(({ attacker }) => attacker).filter((foe) => combat.attackers.some(({ id }) => id === foe));
    const [to, another] = foes;
    if (amount <= 0 || to === undefined) continue;
    if (another === undefined) hits.push({ source: blocker, to, amount });
    else hits.push(...divide(game, blocker, blockerAssignmentQuestion(game, blocker, foes, amount)));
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
  const { power, toughness } = characteristicsOf(game, id);
  return strikes && !forbiddenBy(game, 'assignCombatDamage', id)
    ? ((permissions(game, 'assignByToughness', id) > 0 ? toughness : power) ?? 0)
    : 0;
}

function slipsThrough(game: Game, { id: source }: Attacker): boolean {
  const { player } = game.state.turn;
  return (
    permissions(game, 'assignUnblocked', source) > 0 &&
    ask(game, { kind: 'may', player, source, need: 'choice', suggested: true, purpose: 'assignUnblocked', cost: [] })
  );
}

function divide(game: Game, source: ObjectId, question: Question<'assign'> | null): Hit[] {
  if (!question) return [];
  const shares = ask<'assign'>(game, question, (answer) => assignmentRefusal(question, answer));
  return question.recipients
    .map(({ id }, index) => ({ source, to: id, amount: shares[index] ?? 0 }))
    .filter(({ amount }) => amount > 0);
}
