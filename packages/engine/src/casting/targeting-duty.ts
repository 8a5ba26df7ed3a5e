import type { Restriction } from '../cards/continuous.ts';
import { rulesOn } from '../layers/rules.ts';
import type { TargetSlot } from '../run/questions.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import { includes } from '../select/refs.ts';
import type { Game } from '../state/game.ts';
import type { EntityId, ObjectId } from '../state/ids.ts';
import { openProposal } from './proposal.ts';

type Targets = readonly (readonly EntityId[])[];

interface TargetingDuty {
  /** One choice of targets that obeys it. */
  readonly way: Targets;
  refusalOf(answer: Targets): Refusal | null;
}

/** What a player must target if able, as they cast or activate this (601.2c). `usual` is a choice that ignores it. */
export function targetingDuty(
  game: Game,
  id: ObjectId,
  slots: readonly TargetSlot[],
  usual: Targets,
  isLegal: (answer: Targets) => boolean,
): TargetingDuty | undefined {
  const proposal = openProposal(game.state);
  const [rule] = proposal?.object === id ? rulesOn<Restriction>(game, 'avoidTargeting', proposal.player) : [];
  const other = rule?.effect.other;
  if (!other) return undefined;
  const isWanted = (target: EntityId) => includes(game, other, rule.scope, target);
  const obeys = (answer: Targets) => answer.flat().some(isWanted);
  const ways = slots.flatMap(({ candidates }, slot) =>
    candidates.filter(isWanted).map((target) => usual.with(slot, [target, ...(usual[slot] ?? []).slice(1)])),
  );
  const way = [usual, ...ways].find((each) => obeys(each) && isLegal(each));
  return (
    way && { way, refusalOf: (answer) => (obeys(answer) ? null : refusal('forbidden', '601.2c', id, rule.scope.self)) }
  );
}
