import { applyEdit } from '../judge/apply.ts';
import { EDITS, editRefusal } from '../judge/checks.ts';
import type { CardIntervention } from '../judge/edits.ts';
import { cardPlugIn } from '../lifecycle/plug-in.ts';
import type { Intervention } from '../run/inputs.ts';
import type { Refusal } from '../run/refusals.ts';
import { insist } from '../run/run.ts';
import type { PastIntervention } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import { isObject, type ObjectId, slotOf } from '../state/ids.ts';
import { interveneAtTable, TABLE_INTERVENTIONS, tableRefusal } from '../table/index.ts';
import { takeStock } from './stock.ts';

export const INTERVENTIONS: readonly Intervention['type'][] = [...TABLE_INTERVENTIONS, ...EDITS];

const isEdit = (intervention: Intervention): intervention is CardIntervention =>
  (EDITS as readonly string[]).includes(intervention.type);

const interventionRefusal = (game: Game, intervention: Intervention): Refusal | null =>
  isEdit(intervention) ? editRefusal(game, intervention) : tableRefusal(game.state, intervention);

export function intervene(game: Game, intervention: Intervention): void {
  insist(interventionRefusal(game, intervention));
  carryOut(game, intervention);
}

/** Casts in progress remember it, so that it outlives their reversal. */
function carryOut(game: Game, input: Intervention): PastIntervention['results'] {
  const before = game.state.objects.map(({ id }) => id);
  if (isEdit(input)) applyEdit(game, input);
  else interveneAtTable(game, cardPlugIn, input);
  takeStock(game);
  const results = game.state.objects
    .filter(({ id, zone }, slot) => id !== before[slot] && zone !== 'none')
    .sort((a, b) => a.timestamp - b.timestamp)
    .map(({ id, card, owner }) => ({ id, card, owner }));
  amendMemories(game, (past) => [...past, { input, results }]);
  return results;
}

function amendMemories({ state }: Game, amend: (past: readonly PastIntervention[]) => PastIntervention[]): void {
  state.frames = state.frames.map((frame) =>
    frame.kind === 'proposal' ? { ...frame, interventions: amend(frame.interventions) } : frame,
  );
}

/** After a reversal. What they make gets other ids this time, and what only the reversed cast had made is gone. */
export function repeatInterventions(game: Game, past: readonly PastIntervention[]): void {
  if (past.length === 0) return;
  amendMemories(game, (known) => known.slice(0, -past.length));
  const ids = new Map(game.state.objects.map(({ id }) => [id, id]));
  for (const { input, results } of past) {
    const again = renamed(game, input, ids);
    if (!again || interventionRefusal(game, again)) continue;
    const fresh = [...carryOut(game, again)];
    for (const { id, card, owner } of results) {
      const index = fresh.findIndex((each) => each.card === card && each.owner === owner);
      const [twin] = index < 0 ? [] : fresh.splice(index, 1);
      if (twin) ids.set(id, twin.id);
    }
  }
}

/** A card keeps its slot, so its id can mean nothing else. */
function renamed(game: Game, input: Intervention, ids: ReadonlyMap<ObjectId, ObjectId>): Intervention | null {
  for (const key of ['card', 'subject', 'token']) {
    const id = Reflect.get(input, key);
    if (typeof id !== 'number' || !isObject(id)) continue;
    if (ids.has(id)) return { ...input, [key]: ids.get(id) };
    return game.state.objects[slotOf(id)]?.kind === 'card' ? input : null;
  }
  return input;
}
