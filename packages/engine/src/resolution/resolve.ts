import { PERMANENT_TYPES } from '../cards/terms.ts';
import { goTogether } from '../casting/joint-targets.ts';
import { merge } from '../casting/mutate.ts';
import { spellOf } from '../casting/proposal.ts';
import { becomePermanent, putAwayResolved } from '../casting/resolved.ts';
import { removeAbility } from '../casting/stack.ts';
import { targetRefusal } from '../casting/target-legality.ts';
import { dividingSlot } from '../casting/targets.ts';
import { executeNext } from '../effects/execute.ts';
import { Execution } from '../effects/execution.ts';
import { move } from '../events/actions.ts';
import { characteristicsOf, controllerOf } from '../layers/characteristics.ts';
import { note } from '../run/run.ts';
import { holds } from '../select/amounts.ts';
import { causeOf } from '../select/scope.ts';
import type { Instruction, Resolution } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { EntityId, ObjectId } from '../state/ids.ts';
import { exists, objectAt, remember } from '../state/objects.ts';
import type { Part, Scope } from '../state/state.ts';
import { giveActivePlayerPriority } from '../turn/priority.ts';
import { takeStock } from '../turn/stock.ts';

const topOfStack = ({ state }: Game): ObjectId => state.stack.at(-1) as ObjectId;

export function permanentIsOnTop(game: Game): boolean {
  const top = game.state.stack.at(-1);
  if (top === undefined || objectAt(game, top).kind === 'ability') return false;
  return characteristicsOf(game, top).types.some((type) => (PERMANENT_TYPES as readonly string[]).includes(type));
}

/** 608.2b. */
const stillLegal = (game: Game, { script, targets }: Part, scope: Scope): EntityId[][] =>
  (script.targets ?? []).map((spec, slot) =>
    goTogether(game, spec, targets, slot, scope)
      ? (targets[slot] ?? []).filter((id) => !targetRefusal(game, spec, scope, id))
      : [],
  );

/** 608.3. */
export function resolvePermanent(game: Game): void {
  const id = topOfStack(game);
  const {
    parts: [aura],
    scope,
  } = spellOf(game, id);
  const [attachedTo] = aura ? stillLegal(game, aura, scope).flat() : [];
  const hasLostTarget = aura !== undefined && attachedTo === undefined;
  // 702.140b
  const mutates = aura !== undefined && objectAt(game, id).memory.paid?.[0] === 'mutate';
  if (mutates && attachedTo !== undefined) merge(game, id, attachedTo);
  else if (mutates || !hasLostTarget || revertAura(game, id)) becomePermanent(game, id, attachedTo);
  else note(game, { kind: 'dropped', source: id, rule: '608.3b' });
  if (exists(game, id)) move(game, [id], 'graveyard', causeOf(scope));
  takeStock(game);
  giveActivePlayerPriority(game);
}

/** A bestowed Aura with nothing to enchant is a creature again (702.103e, 702.103f). */
export function revertAura(game: Game, id: ObjectId): boolean {
  const reverts = characteristicsOf(game, id).abilities.some(
    (ability) => ability.kind === 'enchant' && ability.reverts,
  );
  if (reverts) remember(game, id, { paid: objectAt(game, id).memory.paid?.slice(1) });
  return reverts;
}

/** 608.2a, 608.2b. */
export function beginResolving(game: Game): void {
  const object = topOfStack(game);
  const { ability, parts, scope: asCast } = spellOf(game, object);
  const scope = { ...asCast, you: controllerOf(game, object) };
  const legal = parts.map((part) => stillLegal(game, part, scope));
  const hasLostTargets = parts.some((part) => part.targets.some((ids) => ids.length > 0)) && legal.flat(2).length === 0;
  const hasLostCondition = ability?.kind === 'triggered' && !holds(game, ability.condition, scope);
  const fizzled = hasLostTargets || hasLostCondition;
  if (fizzled) note(game, { kind: 'dropped', source: object, rule: hasLostCondition ? '608.2a' : '608.2b' });
  const todo = fizzled ? [] : parts.flatMap((part, index) => instructionsOf(part, legal[index] ?? []));
  game.state.frames = [{ kind: 'resolution', object, scope, todo, fizzled }];
}

/** A part without targets of its own keeps those of its scope: a delayed trigger knows its maker's. */
function instructionsOf(part: Part, targets: readonly EntityId[][]): readonly Instruction[] {
  if (targets.length === 0) return part.script.effects;
  const sharing = part.targets[dividingSlot(part)] ?? [];
  const shares = Object.fromEntries(sharing.map((id, index) => [id, part.shares[index] ?? 0]));
  return [{ kind: 'enter', scope: { targets, shares } }, ...part.script.effects];
}

export const resolutionOf = ({ state }: Game): Resolution => state.frames[0] as Resolution;

/** 608.2c. What a player controlled stops resolving when they leave (800.4a). */
export function followInstruction(game: Game): void {
  const resolution = resolutionOf(game);
  const { scope, todo } = resolution;
  const execution = new Execution(game, scope, game.state.present.includes(scope.you) ? todo : []);
  executeNext(execution);
  game.state.frames = game.state.frames.with(0, { ...resolution, scope: execution.scope, todo: execution.todo });
}

/** 608.2n. */
export function finishResolving(game: Game): void {
  const { object, scope, fizzled } = resolutionOf(game);
  if (objectAt(game, object).kind === 'ability') removeAbility(game, object);
  else if (fizzled) move(game, [object], 'graveyard', causeOf(scope));
  else putAwayResolved(game, object, scope);
  game.state.frames = [];
  takeStock(game);
  // 724.1f
  if (game.state.priority) giveActivePlayerPriority(game);
}
