import { pruneCombat, removeFromCombat } from '../combat/index.ts';
import { endLapsedEffects } from '../effects/durations.ts';
import { completeDungeons } from '../effects/quests.ts';
import { event } from '../events/event.ts';
import { perform } from '../events/perform.ts';
import { BEARER } from '../keywords/ring.ts';
import { boardOf } from '../layers/board.ts';
import type { Game } from '../state/game.ts';
import { unmark } from '../state/marks.ts';
import { objectAt, setObject, takeTimestamp } from '../state/objects.ts';
import { checkStateTriggers } from '../triggers/collect.ts';

/** Catches up with what continuous effects have done: ends durations (611.2b), and notes changes of control (302.6, 506.4). */
export function takeStock(game: Game): void {
  endLapsedEffects(game);
  noteChangesOfControl(game);
  if (game.state.combat) pruneCombat(game);
  completeDungeons(game);
  checkStateTriggers(game);
}

export function noteChangesOfControl(game: Game): void {
  const { changed } = boardOf(game);
  for (const id of game.state.battlefield) {
    const object = objectAt(game, id);
    const { controller } = changed?.get(id) ?? object;
    if (object.heldBy === controller) continue;
    setObject(game, id, { heldBy: controller, heldSince: takeTimestamp(game) });
    removeFromCombat(game, id);
    unmark(game, id, BEARER);
    perform(game, [event('keyword', id, object.heldBy, { source: null, by: controller }, { detail: 'changeControl' })]);
  }
}
