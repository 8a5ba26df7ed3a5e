import type { Game, ObjectId } from '@uhrwerk/engine';
import { msg, type Voice } from '../text/index.ts';

export const COMBAT = {
  attacks: msg('attacks {target}', 'greift {target} an'),
  attacking: msg('attacking', 'greift an'),
  blocks: msg('blocks {target}', 'blockt {target}'),
};

/** What a creature does in combat, if anything. */
export function combatNote({ state: { combat } }: Game, { t, name }: Voice, id: ObjectId): string | null {
  const attack = combat?.attackers.find((attacker) => attacker.id === id);
  if (attack) return attack.target === null ? t(COMBAT.attacking) : t(COMBAT.attacks, { target: name(attack.target) });
  const block = combat?.blocks.find(({ blocker }) => blocker === id);
  return block ? t(COMBAT.blocks, { target: name(block.attacker) }) : null;
}
