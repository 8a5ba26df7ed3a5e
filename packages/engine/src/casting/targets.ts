import type { Script } from '../cards/abilities.ts';
import type { TargetSpec } from '../cards/selectors.ts';
import { eventOn } from '../events/actions.ts';
import { perform } from '../events/perform.ts';
import type { TargetSlot } from '../run/questions.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import { ask } from '../run/run.ts';
import { amountOf, sum } from '../select/amounts.ts';
import { targetsOf } from '../select/filters.ts';
import type { Game } from '../state/game.ts';
import type { EntityId, ObjectId, PlayerId } from '../state/ids.ts';
import type { Part, Scope } from '../state/state.ts';
import { areConstrained, fittingTargets, misfitIn } from './joint-targets.ts';
import { spellOf } from './proposal.ts';
import { setSpell } from './stack.ts';
import { legalTargets, targetRefusal } from './target-legality.ts';
import { targetingDuty } from './targeting-duty.ts';

export type Targets = readonly (readonly EntityId[])[];

/** One slot for each use of the word "target", in the order of the text. */
function slotsOf(game: Game, scripts: readonly Script[], scope: Scope): TargetSlot[] {
  const slots: TargetSlot[] = [];
  for (const { targets = [] } of scripts) {
    const first = slots.length;
    for (const spec of targets) {
      const candidates = legalTargets(game, spec, scope);
      const most = spec.max === 'any' ? candidates.length : amountOf(game, spec.max ?? spec.min ?? 1, scope);
      // Each target must get a share (601.2d).
      const max = Math.max(0, spec.divide === undefined ? most : Math.min(most, amountOf(game, spec.divide, scope)));
      const least = amountOf(game, spec.min ?? 1, scope);
      const apartFrom = spec.distinct ? slots.map((_, index) => index).slice(first) : [];
      slots.push({
        min: spec.divide === undefined || max > 0 ? least : 0,
        max: spec.min === 0 && spec.max === undefined ? 1 : max,
        candidates,
        apartFrom,
      });
    }
  }
  return slots;
}

/** The fewest targets that will do, taking first what later slots can best spare. It falls short if nothing will. */
function simplestTargets(slots: readonly TargetSlot[], atLeast = 0): Targets {
  const chosen: EntityId[][] = [];
  for (const [index, { min, max, candidates, apartFrom }] of slots.entries()) {
    const isWanted = (id: EntityId) =>
      slots.some((later) => later.apartFrom.includes(index) && later.candidates.includes(id));
    const free =
      apartFrom.length > 0
        ? candidates.filter((id) => !apartFrom.some((slot) => chosen[slot]?.includes(id)))
        : candidates;
    const spareFirst = slots.length > 1 ? free.toSorted((a, b) => Number(isWanted(a)) - Number(isWanted(b))) : free;
    chosen.push(spareFirst.slice(0, Math.max(min, Math.min(atLeast, max))));
  }
  return chosen;
}

/** How many sets of targets there are, counting one target for each slot. It is 0 if the text can't have its targets. */
export function aimsOf(game: Game, scripts: readonly Script[], scope: Scope): number {
  const slots = slotsOf(game, scripts, scope);
  if (simplestTargets(slots).some((ids, index) => ids.length < (slots[index]?.min ?? 0))) return 0;
  if (areConstrained(scripts) && !fittingTargets(game, scripts, scope, slots)) return 0;
  return slots.reduce((aims, { candidates }) => aims * Math.max(1, candidates.length), 1);
}

/** Step 3 (601.2c). */
export function chooseTargets(game: Game, id: ObjectId): void {
  const { parts, scope } = spellOf(game, id);
  const slots = slotsOf(
    game,
    parts.map((part) => part.script),
    scope,
  );
  if (slots.length === 0 && !game.settings.askAll) return;
  const need = slots.every(({ min, max, candidates }) => max === 0 || candidates.length <= min) ? 'forced' : 'choice';
  const scripts = parts.map((part) => part.script);
  const fitting = areConstrained(scripts) ? fittingTargets(game, scripts, scope, slots) : undefined;
  aim(game, id, slots, need, fitting ?? simplestTargets(slots, slots.length === 1 ? 1 : 0));
  announceTargets(game, id);
}

/** 707.10c: as many as the original has, and any of them may stay even if it is illegal (115.7d). */
export function chooseNewTargets(game: Game, id: ObjectId, chooser?: PlayerId, mustChange = false): void {
  const { parts, scope } = spellOf(game, id);
  const current = parts.flatMap((part) => part.targets);
  if (current.flat().length === 0) return;
  const scripts = parts.map((part) => part.script);
  const slots = slotsOf(game, scripts, scope).map((slot, index) => {
    const kept = current[index] ?? [];
    const others = slot.candidates.filter((each) => !kept.includes(each));
    const candidates =
      mustChange && others.length >= kept.length ? others : [...new Set([...slot.candidates, ...kept])];
    return { ...slot, min: kept.length, max: kept.length, candidates };
  });
  const need = slots.some(({ max, candidates }) => max > 0 && candidates.length > 1) ? 'choice' : 'forced';
  aim(
    game,
    id,
    slots,
    need,
    mustChange ? slots.map(({ candidates, max }) => candidates.slice(0, max)) : current,
    chooser,
  );
}

function aim(
  game: Game,
  id: ObjectId,
  slots: readonly TargetSlot[],
  need: 'choice' | 'forced',
  suggested: Targets,
  chooser?: PlayerId,
): void {
  const { parts, scope } = spellOf(game, id);
  const duty = targetingDuty(game, id, slots, suggested, (answer) => !targetsRefusal(game, id, slots, answer));
  const chosen = ask(
    game,
    { kind: 'targets', player: chooser ?? scope.you, source: id, need, suggested: duty?.way ?? suggested, slots },
    (answer) => targetsRefusal(game, id, slots, answer) ?? duty?.refusalOf(answer) ?? null,
  );
  let taken = 0;
  const withTargets = (part: Part): Part => {
    const first = taken;
    taken += part.script.targets?.length ?? 0;
    return { ...part, targets: chosen.slice(first, taken) };
  };
  setSpell(game, id, { parts: parts.map(withTargets) });
}

const targetSpecsOf = (game: Game, id: ObjectId): TargetSpec[] =>
  spellOf(game, id).parts.flatMap((part) => part.script.targets ?? []);

function targetsRefusal(game: Game, id: ObjectId, slots: readonly TargetSlot[], answer: Targets): Refusal | null {
  if (answer.length !== slots.length) return refusal('wrongTargetCount', '601.2c', id);
  for (const [index, { min, max, candidates, apartFrom }] of slots.entries()) {
    const ids = answer[index] ?? [];
    const illegal = ids.find((target) => !candidates.includes(target));
    if (illegal !== undefined)
      return targetRefusal(game, targetSpecsOf(game, id)[index] as TargetSpec, spellOf(game, id).scope, illegal);
    const twice = ids.find(
      (target, place) => ids.indexOf(target) !== place || apartFrom.some((slot) => answer[slot]?.includes(target)),
    );
    if (twice !== undefined) return refusal('sameTargetTwice', '115.3', twice, id);
    if (ids.length < min || ids.length > max) return refusal('wrongTargetCount', '601.2c', id);
  }
  const { parts, scope } = spellOf(game, id);
  const misfit =
    answer[
      misfitIn(
        game,
        parts.map((part) => part.script),
        scope,
        answer,
      )
    ]?.at(-1);
  return misfit === undefined ? null : refusal('wrongKindOfTarget', '601.2c', misfit, scope.self);
}

/** What triggers on this waits until the spell is cast (601.2c). */
export function announceTargets(game: Game, id: ObjectId, known: readonly EntityId[] = []): void {
  const cause = { source: id, by: spellOf(game, id).scope.you };
  perform(
    game,
    [...new Set(targetsOf(game, id))]
      .filter((target) => !known.includes(target))
      .map((target) => eventOn(game, 'target', target, cause)),
  );
}

/** Step 4 (601.2d). */
export function divideAmongTargets(game: Game, id: ObjectId): void {
  const { parts, scope } = spellOf(game, id);
  const shareOut = (targets: readonly EntityId[], total: number) => {
    const suggested = targets.map((_, index) => (index === 0 ? total - targets.length + 1 : 1));
    const need = targets.length > 1 && total > targets.length ? 'choice' : 'forced';
    return ask(game, { kind: 'divide', player: scope.you, source: id, need, suggested, total, targets }, (shares) => {
      const empty = targets.find((_, index) => (shares[index] ?? 1) < 1);
      if (empty !== undefined) return refusal('emptyShare', '601.2d', empty, id);
      return shares.length === targets.length && sum(shares, (share) => share) === total
        ? null
        : refusal('wrongTotal', '601.2d', id);
    });
  };
  const divided = parts.map((part) => {
    const index = dividingSlot(part);
    const targets = part.targets[index] ?? [];
    if (targets.length === 0) return part;
    return { ...part, shares: shareOut(targets, amountOf(game, part.script.targets?.[index]?.divide ?? 0, scope)) };
  });
  if (divided.some((part, index) => part !== parts[index])) setSpell(game, id, { parts: divided });
  else if (game.settings.askAll && spellOf(game, id).ability?.kind !== 'triggered') shareOut([], 0);
}

/** The index of the part's targets that share something, or -1. */
export const dividingSlot = ({ script }: Part): number =>
  script.targets?.findIndex((spec) => spec.divide !== undefined) ?? -1;
