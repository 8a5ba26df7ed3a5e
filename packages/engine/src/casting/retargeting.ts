import { chooseAmong } from '../effects/choices.ts';
import type { Game } from '../state/game.ts';
import type { EntityId, ObjectId, PlayerId } from '../state/ids.ts';
import { spellOf } from './proposal.ts';
import { setSpell } from './stack.ts';
import { targetRefusal } from './target-legality.ts';

/** 115.7b: one of its targets becomes `to`, where that is legal. The player picks which by naming it. */
export function redirectTarget(game: Game, id: ObjectId, player: PlayerId, to: EntityId | undefined): void {
  if (to === undefined) return;
  const { parts, scope } = spellOf(game, id);
  const places = parts.flatMap(({ script, targets }, part) =>
    (script.targets ?? []).flatMap((spec, slot) => {
      const rivals = spec.distinct ? targets.flat() : (targets[slot] ?? []);
      const isOpen = !rivals.includes(to) && !targetRefusal(game, spec, { ...scope, targets }, to);
      return isOpen ? (targets[slot] ?? []).map((former) => ({ part, slot, former })) : [];
    }),
  );
  const candidates = [...new Set(places.map(({ former }) => former))];
  const [chosen] = chooseAmong(game, { player, source: id, purpose: 'choose', candidates, min: 1, max: 1 });
  const place = places.find(({ former }) => former === chosen);
  const part = place && parts[place.part];
  if (!place || !part) return;
  const changed = (part.targets[place.slot] ?? []).map((each) => (each === chosen ? to : each));
  setSpell(game, id, { parts: parts.with(place.part, { ...part, targets: part.targets.with(place.slot, changed) }) });
}
