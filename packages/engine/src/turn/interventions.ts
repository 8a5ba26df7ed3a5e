import { PLAYER_ZONES } from '../cards/terms.ts';
import { move } from '../events/actions.ts';
import { NO_CAUSE } from '../events/event.ts';
import { cardPlugIn } from '../lifecycle/plug-in.ts';
import type { Intervention } from '../run/inputs.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import { insist } from '../run/run.ts';
import type { Game } from '../state/game.ts';
import { exists } from '../state/objects.ts';
import { interveneAtTable, TABLE_INTERVENTIONS, tableRefusal } from '../table/index.ts';
import { takeStock } from './stock.ts';

export const INTERVENTIONS: readonly Intervention['type'][] = [...TABLE_INTERVENTIONS, 'move'];

const DESTINATIONS: readonly string[] = [...PLAYER_ZONES, 'battlefield'];

function interventionRefusal(game: Game, intervention: Intervention): Refusal | null {
  if (intervention.type !== 'move') return tableRefusal(game.state, intervention);
  if (game.state.result) return refusal('gameOver', '');
  if (!DESTINATIONS.includes(intervention.to)) return refusal('malformed', '');
  return exists(game, intervention.card) ? null : refusal('noSuchObject', '');
}

export const stillApplies = (game: Game, intervention: Intervention): boolean =>
  !interventionRefusal(game, intervention);

/** Casts in progress remember it, so that it outlives their reversal. */
export function intervene(game: Game, intervention: Intervention): void {
  insist(interventionRefusal(game, intervention));
  applyIntervention(game, intervention);
  game.state.frames = game.state.frames.map((frame) =>
    frame.kind === 'proposal' ? { ...frame, interventions: [...frame.interventions, intervention] } : frame,
  );
}

export function applyIntervention(game: Game, intervention: Intervention): void {
  if (intervention.type === 'move') move(game, [intervention.card], intervention.to, NO_CAUSE, { detail: 'judge' });
  else interveneAtTable(game, cardPlugIn, intervention);
  takeStock(game);
}
