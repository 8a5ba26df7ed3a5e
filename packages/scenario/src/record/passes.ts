import type { Answer } from '@uhrwerk/engine';
import { LIMITS } from '../limits.ts';
import { givenName, nameFor, pinnedName, plainName } from '../run/names.ts';
import { destinationOf, isSameStep } from '../run/passing.ts';
import type { Name } from '../scenario.ts';
import type { Declaration, Passing } from '../script.ts';
import { type Deed, lastOf } from './deeds.ts';
import type { Sent } from './retrace.ts';

/** One action that stands for the first `covers` passes. */
export interface Summary {
  readonly action: Passing | Declaration;
  readonly covers: number;
}

/** Says as much of a row of passes as one action can. */
export function summarize(passes: readonly [Deed, ...Deed[]]): Summary {
  const { before } = passes[0][0];
  const declaring = passes.findIndex((deed) => deed.some(declaresCreatures));
  const quiet = declaring < 0 ? passes : passes.slice(0, declaring);
  const single = { action: { pass: plainName(before, before.question?.player ?? 0) }, covers: 1 };
  return resolving(quiet) ?? declaration(passes, declaring) ?? advancing(quiet) ?? single;
}

function declaresCreatures({ before: { question }, input }: Sent): boolean {
  const isDeclaration = question?.kind === 'attackers' || question?.kind === 'blockers';
  return isDeclaration && input.type === 'answer' && (input.value as readonly unknown[]).length > 0;
}

function resolving(passes: readonly Deed[]): Summary | null {
  const top = passes[0]?.[0].before.state.stack.at(-1);
  if (top === undefined) return null;
  const stacks = passes.map((deed) => lastOf(deed).after?.state.stack);
  const emptied = stacks.findIndex((stack) => stack?.length === 0);
  if (emptied >= 0) return { action: { resolve: 'all' }, covers: emptied + 1 };
  const resolved = stacks.findIndex((stack) => stack?.includes(top) === false);
  return resolved >= 0 ? { action: { resolve: 'top' }, covers: resolved + 1 } : null;
}

function declaration(passes: readonly [Deed, ...Deed[]], index: number): Summary | null {
  const declared = passes[index]?.filter(declaresCreatures) ?? [];
  const game = declared[0]?.before;
  if (!game) return null;
  const isNext = passes.slice(0, index).every((deed) => lastOf(deed).after?.state.step !== game.state.step);
  if (!isNext || passes[0][0].before.state.turn.number !== game.state.turn.number) return null;
  const pairs: Record<Name, Name | Name[]> = {};
  for (const [creature, other] of declared.flatMap(pairsOf)) {
    const earlier = pairs[creature];
    pairs[creature] = earlier === undefined ? other : [earlier, other].flat();
  }
  return { action: game.question?.kind === 'attackers' ? { attack: pairs } : { block: pairs }, covers: index + 1 };
}

function pairsOf({ before: game, input }: Sent): (readonly [Name, Name])[] {
  const { question } = game;
  const value = input.type === 'answer' ? input.value : [];
  if (question?.kind === 'attackers') {
    const legal = question.options.map(({ attacker }) => attacker);
    return (value as Answer<'attackers'>).map(({ attacker, target }) => [
      nameFor(game, attacker, legal),
      nameFor(game, target, question.options[legal.indexOf(attacker)]?.targets ?? []),
    ]);
  }
  const options = question?.kind === 'blockers' ? question.options : [];
  // One map serves all defending players, so a blocker's name must not depend on who is asked.
  return (value as Answer<'blockers'>).map(({ blocker, attacker }) => [
    givenName(game, blocker) ?? pinnedName(game, blocker),
    nameFor(game, attacker, options.find((option) => option.blocker === blocker)?.attackers ?? []),
  ]);
}

/** The farthest place that the passes reach for the first time. */
function advancing(passes: readonly Deed[]): Summary | null {
  const start = passes[0]?.[0].before;
  const reached = new Set<string>();
  let farthest: Summary | null = null;
  let hasMoved = false;
  for (const [index, deed] of passes.entries()) {
    const { after } = lastOf(deed);
    if (!start || !after || after.state.turn.number - start.state.turn.number >= LIMITS.turns) break;
    hasMoved ||= !isSameStep(start, after);
    const here = hasMoved ? destinationOf(after) : null;
    if (!here || reached.has(JSON.stringify(here))) continue;
    reached.add(JSON.stringify(here));
    const buildUp = here.buildUp > 0 ? { buildUp: here.buildUp as 1 | 2 | 3 } : {};
    farthest = {
      action: { advance: { player: plainName(after, here.player), step: here.step, ...buildUp } },
      covers: index + 1,
    };
  }
  return farthest;
}
