import { activationRefusal } from '../casting/activation.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { manaAbilitiesOn, manaSourcesOf } from './abilities.ts';
import { type Kit, kitOf } from './kits.ts';
import { manaTriggersOf } from './yields.ts';

/** Objects that can do the same for mana right now: three untapped Mountains. */
export interface Source {
  readonly kit: Kit;
  readonly ids: readonly ObjectId[];
}

export function sourcesOf(game: Game, player: PlayerId): readonly Source[] {
  const triggers = manaTriggersOf(game);
  const sources: { kit: Kit; ids: ObjectId[] }[] = [];
  for (const id of manaSourcesOf(game, player)) {
    const face = characteristicsOf(game, id);
    const usable = manaAbilitiesOn(face).reduce(
      (bits, { index }, place) => (activationRefusal(game, player, id, index) ? bits : bits | (1 << place)),
      0,
    );
    if (usable === 0) continue;
    const kit = kitOf(game, player, id, face, usable, triggers);
    const alike = sources.find((source) => source.kit === kit);
    if (alike) alike.ids.push(id);
    else sources.push({ kit, ids: [id] });
  }
  return sources;
}
