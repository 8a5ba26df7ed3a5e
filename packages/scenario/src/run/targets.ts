import type { EntityId, Game, TargetSlot } from '@uhrwerk/engine';
import type { Name } from '../scenario.ts';
import type { Targets } from '../script.ts';
import { pickAll } from './names.ts';

type Split = EntityId[][];

/** Shares a file's list of targets out among the slots. An illegal list is shared out too, for the engine to refuse. */
export function splitTargets(game: Game, targets: Targets, slots: readonly TargetSlot[]): Split {
  if (targets.some((item) => Array.isArray(item))) {
    return filled(game, targets as readonly (readonly Name[])[], slots);
  }
  const names = targets as readonly Name[];
  return legalSplit(game, names, slots, []) ?? filled(game, splitByCount(names, slots), slots);
}

function filled(game: Game, lists: readonly (readonly Name[])[], slots: readonly TargetSlot[]): Split {
  const split: Split = [];
  for (const names of lists) split.push(fill(game, names, slots[split.length], split));
  return split;
}

const fill = (game: Game, names: readonly Name[], slot: TargetSlot | undefined, earlier: Split): EntityId[] =>
  pickAll(game, names, slot?.candidates ?? [], earlier.flat());

/** Earlier slots take as many as they can. */
function legalSplit(game: Game, names: readonly Name[], slots: readonly TargetSlot[], done: Split): Split | null {
  const slot = slots[done.length];
  if (!slot) return names.length === 0 ? done : null;
  const taken = fill(game, names.slice(0, slot.max), slot, done);
  const barred = slot.apartFrom.flatMap((earlier) => done[earlier] ?? []);
  const isLegal = (id: EntityId, index: number) =>
    slot.candidates.includes(id) && !barred.includes(id) && taken.indexOf(id) === index;
  const illegal = taken.findIndex((id, index) => !isLegal(id, index));
  for (let count = illegal < 0 ? taken.length : illegal; count >= slot.min; count--) {
    const split = legalSplit(game, names.slice(count), slots, [...done, taken.slice(0, count)]);
    if (split) return split;
  }
  return null;
}

function splitByCount(names: readonly Name[], slots: readonly TargetSlot[]): Name[][] {
  const rest = [...names];
  if (slots.length === 0) return [rest];
  return slots.map(({ min, max }, index) => {
    const later = slots.slice(index + 1);
    const spare = rest.length - later.reduce((sum, slot) => sum + slot.min, 0);
    return rest.splice(0, later.length === 0 ? rest.length : Math.min(max, Math.max(min, spare)));
  });
}
