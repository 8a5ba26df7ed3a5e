import { type Game, type ObjectId, objectAt } from '@uhrwerk/engine';
import { msg, type Voice } from '../text/index.ts';

const TEXT = {
  tapped: msg('tapped', 'getappt'),
  damage: msg('{n} damage', '{n} Schaden'),
  loyalty: msg('loyalty', 'Loyalität'),
};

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

/** How a permanent lies on the table, in words. */
export function conditionOf(game: Game, { t }: Voice, id: ObjectId) {
  const { tapped, counters, damage } = objectAt(game, id);
  return {
    tapped: tapped && t(TEXT.tapped),
    counters: Object.entries(counters).map(([name, n]) => `${n} × ${name === 'loyalty' ? t(TEXT.loyalty) : name}`),
    damage: damage > 0 && t(TEXT.damage, { n: damage }),
  };
}
