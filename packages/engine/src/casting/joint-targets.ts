import type { Script } from '../cards/abilities.ts';
import type { TargetSpec } from '../cards/selectors.ts';
import type { TargetSlot } from '../run/questions.ts';
import { holds } from '../select/amounts.ts';
import type { Game } from '../state/game.ts';
import type { EntityId } from '../state/ids.ts';
import type { Scope } from '../state/state.ts';
import type { Targets } from './targets.ts';

/** The slot whose targets do not go together, or with the earlier ones. */
export function misfitIn(game: Game, scripts: readonly Script[], scope: Scope, chosen: Targets): number {
  let first = 0;
  for (const { targets: specs = [] } of scripts) {
    const targets = chosen.slice(first, first + specs.length);
    const slot = specs.findIndex((spec, index) => !goTogether(game, spec, targets, index, scope));
    if (slot >= 0) return first + slot;
    first += specs.length;
  }
  return -1;
}

export const goTogether = (
  game: Game,
  { together }: TargetSpec,
  targets: Targets,
  slot: number,
  scope: Scope,
): boolean => !together || !targets[slot]?.length || holds(game, together, { ...scope, targets });

export const areConstrained = (scripts: readonly Script[]): boolean =>
  scripts.some(({ targets }) => targets?.some(({ together }) => together));

/** The fewest targets that go together, if there are such. */
export function fittingTargets(
  game: Game,
  scripts: readonly Script[],
  scope: Scope,
  slots: readonly TargetSlot[],
  chosen: Targets = [],
): Targets | undefined {
  const slot = slots[chosen.length];
  if (!slot) return chosen;
  const free = slot.candidates.filter((id) => !slot.apartFrom.some((other) => chosen[other]?.includes(id)));
  for (const ids of subsets(free, slot.min).take(MOST_TRIES)) {
    const more = [...chosen, ids];
    const all = misfitIn(game, scripts, scope, more) < 0 && fittingTargets(game, scripts, scope, slots, more);
    if (all) return all;
  }
  return undefined;
}

/** All pairs of 140 candidates. */
const MOST_TRIES = 10_000;

function* subsets(ids: readonly EntityId[], size: number): Generator<EntityId[]> {
  if (size === 0) yield [];
  else if (size <= ids.length)
    for (const [index, id] of ids.entries())
      for (const rest of subsets(ids.slice(index + 1), size - 1)) yield [id, ...rest];
}
