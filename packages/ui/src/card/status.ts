import { characteristicsOf, type Game, isSummoningSick, type ObjectId, objectAt } from '@uhrwerk/engine';
import { msg, type Voice } from '../text/index.ts';

const TEXT = {
  tapped: msg('tapped', 'getappt'),
  damage: msg('{n} damage', '{n} Schaden'),
  loyalty: msg('loyalty', 'Loyalität'),
  sick: msg('new', 'neu'),
  pile: msg('pile of {n}', '{n} Stück'),
  unread: msg('needs a judge', 'braucht Judge'),
};

export const COMBAT = {
  attacks: msg('attacks {target}', 'greift {target} an'),
  attacking: msg('attacking', 'greift an'),
  blocks: msg('blocks {target}', 'blockt {target}'),
};

/** What a creature does in combat, if anything. */
function combatNote({ state: { combat } }: Game, { t, name }: Voice, id: ObjectId): string | null {
  const attack = combat?.attackers.find((attacker) => attacker.id === id);
  if (attack) return attack.target === null ? t(COMBAT.attacking) : t(COMBAT.attacks, { target: name(attack.target) });
  const block = combat?.blocks.find(({ blocker }) => blocker === id);
  return block ? t(COMBAT.blocks, { target: name(block.attacker) }) : null;
}

export const tappedNote = ({ t }: Voice, tapped: boolean) => tapped && t(TEXT.tapped);
export const pileNote = ({ t }: Voice, n: number) => n > 1 && t(TEXT.pile, { n });

/** How a permanent lies on the table, in words. */
export function conditionOf(game: Game, { t }: Voice, id: ObjectId) {
  const { tapped, counters, damage } = objectAt(game, id);
  return {
    tapped: tapped && t(TEXT.tapped),
    counters: Object.entries(counters).map(([name, n]) => `${n} × ${name === 'loyalty' ? t(TEXT.loyalty) : name}`),
    damage: damage > 0 && t(TEXT.damage, { n: damage }),
  };
}

export interface Tag {
  readonly text: string;
  readonly tone?: 'danger' | 'choice';
}

const NO_TAGS: readonly Tag[] = [];

/** What is written on a small card. A `badge` of the pending question takes the place of its part in combat. */
export function tagsOf(game: Game, voice: Voice, id: ObjectId, badge?: string): readonly Tag[] {
  const { zone, faceDown, card } = objectAt(game, id);
  const { counters, damage } = conditionOf(game, voice, id);
  const combat = badge ?? combatNote(game, voice, id);
  const tags: Tag[] = counters.map((text) => ({ text }));
  if (damage) tags.push({ text: damage, tone: 'danger' });
  if (zone === 'battlefield' && isSummoningSick(game, id)) tags.push({ text: voice.t(TEXT.sick) });
  if (combat) tags.push({ text: combat, tone: badge ? 'choice' : 'danger' });
  if (!faceDown && game.cards.get(card ?? characteristicsOf(game, id).name)?.unread.length)
    tags.push({ text: voice.t(TEXT.unread) });
  return tags.length > 0 ? tags : NO_TAGS;
}
