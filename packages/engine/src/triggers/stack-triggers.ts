import { chooseModes, legalModes, scriptsOf } from '../casting/modes.ts';
import { putAbilityOnStack, setScripts } from '../casting/stack.ts';
import { aimsOf, chooseTargets, divideAmongTargets } from '../casting/targets.ts';
import { ask, note } from '../run/run.ts';
import type { Game } from '../state/game.ts';
import type { PlayerId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import type { Trigger } from '../state/state.ts';
import { without } from '../state/zones.ts';
import { inTurnOrder } from '../table/index.ts';
import { placeOnSource } from './pending.ts';

/** Those of a player who sits through another's build-up turn wait until it is over (E8), and all for a cleanup (724.1f). */
export const triggersAreWaiting = ({ state }: Game): boolean =>
  state.triggers.length > 0 &&
  state.triggers.some(({ scope }) => state.present.includes(scope.you)) &&
  (state.priority !== null || state.agenda.length !== 1);

export const orderedTriggerIsWaiting = ({ state }: Game): boolean => state.triggers[0]?.ordered === true;

/** 603.3b: puts the next waiting trigger on the stack, after ordering them all if that is still to do. */
export function stackNextTrigger(game: Game): void {
  if (!orderedTriggerIsWaiting(game)) {
    const { triggers, present } = game.state;
    const ordered = inTurnOrder(game.state).flatMap((player) => orderOwn(game, player));
    game.state.triggers = [...ordered, ...triggers.filter(({ scope }) => !present.includes(scope.you))];
  }
  const [next] = game.state.triggers;
  if (!next?.ordered) return;
  game.state.triggers = without(game.state.triggers, next);
  putOnStack(game, next);
}

/** In the order in which they go on the stack. */
function orderOwn(game: Game, player: PlayerId): Trigger[] {
  const age = ({ scope }: Trigger) => objectAt(game, scope.self).timestamp;
  const own = game.state.triggers.filter(({ scope }) => scope.you === player).sort((a, b) => age(a) - age(b));
  const suggested = own.map((_, index) => index);
  const items = own.map((trigger) => ({ source: trigger.scope.self, ability: placeOnSource(game, trigger) }));
  const alike = items.every(
    ({ source, ability }) => ability >= 0 && ability === items[0]?.ability && source === items[0].source,
  );
  const need = alike ? 'routine' : 'choice';
  const order =
    own.length < 2
      ? suggested
      : ask(game, { kind: 'order', player, source: null, need, suggested, purpose: 'triggers', items });
  return order.toReversed().map((index) => ({ ...(own[index] as Trigger), ordered: true }));
}

function putOnStack(game: Game, { ability, scope }: Trigger): void {
  const { body } = ability;
  const hasChoices = 'modes' in body ? legalModes(game, body, scope).length > 0 : aimsOf(game, [body], scope) > 0;
  if (!hasChoices) {
    note(game, { kind: 'dropped', source: scope.self, rule: '603.3d' });
    return;
  }
  const id = putAbilityOnStack(game, ability, scope);
  const modes = 'modes' in body ? chooseModes(game, id, body) : [];
  const scripts = scriptsOf(body, modes);
  setScripts(game, id, { modes, spliced: [] }, scripts);
  if (!scripts.some((script) => script.targets?.length)) return;
  chooseTargets(game, id);
  if (scripts.some((script) => script.targets?.some((spec) => spec.divide !== undefined))) divideAmongTargets(game, id);
}
