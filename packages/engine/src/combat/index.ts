export { anyoneCanAttack, attackRefusal, attacksRefusal, declareAttackers } from './attacking.ts';
export { blockRefusal, blocksRefusal, declareBlockers } from './blocking.ts';
export { dealCombatDamage, hasFirstStrikers } from './damage.ts';
export type { CombatRefusalCode } from './refusals.ts';
export { pruneCombat, removeFromCombat } from './removal.ts';
