import { chooseAmong } from '../effects/choices.ts';
import { hasKeyword } from '../layers/characteristics.ts';
import { refusal } from '../run/refusals.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import type { Attacker, Blocker } from './state.ts';

export const hasBanding = (game: Game, id: ObjectId): boolean => hasKeyword(game, id, 'banding');

/** 702.22c, 702.22d: each attacker with banding that is in no band yet may gather one. */
export function formBands(game: Game, declared: readonly Attacker[]): readonly Attacker[] {
  let attackers = declared;
  for (const { id: source, target } of declared) {
    if (!hasBanding(game, source)) continue;
    const free = attackers.filter((each) => each.band === undefined && each.target === target).map(({ id }) => id);
    if (!free.includes(source) || free.length < 2) continue;
    const candidates = free.filter((id) => id !== source);
    const choice = { player: game.state.turn.player, source, candidates, min: 0, max: candidates.length };
    const members = chooseAmong(game, { ...choice, purpose: 'band' }, (ids) => {
      const [, second] = ids.filter((id) => !hasBanding(game, id));
      return second === undefined ? null : refusal('notOffered', '702.22c', second);
    });
    if (members.length > 0)
      attackers = attackers.map((each) =>
        each.id === source || members.includes(each.id) ? { ...each, band: source } : each,
      );
  }
  return attackers;
}

/** 702.22h: who blocks one of a band blocks all of it. */
export function spreadOverBands(attackers: readonly Attacker[], blocks: readonly Blocker[]): readonly Blocker[] {
  if (attackers.every(({ band }) => band === undefined)) return blocks;
  const all = blocks.flatMap((block) => {
    const band = attackers.find(({ id }) => id === block.attacker)?.band;
    return band === undefined
      ? block
      : attackers.flatMap((each) => (each.band === band ? { ...block, attacker: each.id } : []));
  });
  return [...new Map(all.map((block) => [`${block.blocker} ${block.attacker}`, block])).values()];
}
