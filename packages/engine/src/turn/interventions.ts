import { applyEdit } from '../judge/apply.ts';
import { EDITS, editRefusal } from '../judge/checks.ts';
import type { CardIntervention } from '../judge/edits.ts';
import { cardPlugIn } from '../lifecycle/plug-in.ts';
import type { Intervention } from '../run/inputs.ts';
import type { Refusal } from '../run/refusals.ts';
import { insist } from '../run/run.ts';
import type { Game } from '../state/game.ts';
import { interveneAtTable, TABLE_INTERVENTIONS, tableRefusal } from '../table/index.ts';
import { takeStock } from './stock.ts';

export const INTERVENTIONS: readonly Intervention['type'][] = [...TABLE_INTERVENTIONS, ...EDITS];

const isEdit = (intervention: Intervention): intervention is CardIntervention =>
  (EDITS as readonly string[]).includes(intervention.type);

const interventionRefusal = (game: Game, intervention: Intervention): Refusal | null =>
  isEdit(intervention) ? editRefusal(game, intervention) : tableRefusal(game.state, intervention);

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
  if (isEdit(intervention)) applyEdit(game, intervention);
  else interveneAtTable(game, cardPlugIn, intervention);
  takeStock(game);
}
