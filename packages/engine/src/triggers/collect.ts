import type { TriggeredAbility } from '../cards/abilities.ts';
import type { Permission, Restriction } from '../cards/continuous.ts';
import type { EventPattern } from '../cards/selectors.ts';
import { executeNow } from '../effects/execute.ts';
import type { Board } from '../layers/board.ts';
import { type Active, boardOf } from '../layers/board.ts';
import { rulesOn } from '../layers/rules.ts';
import { isManaAbility } from '../mana/abilities.ts';
import { note } from '../run/run.ts';
import { holds } from '../select/amounts.ts';
import { fits } from '../select/patterns.ts';
import { includes, subjectOf } from '../select/refs.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import type { Scope, Trigger } from '../state/state.ts';
import { without } from '../state/zones.ts';
import { followFallenAuras, occasions } from './occasions.ts';
import { isPending, takeOnlyChance } from './pending.ts';

type Watcher = Active<TriggeredAbility>;

/** 603.10. */
const looksBack = ({ type, from, to, detail }: EventPattern): boolean =>
  type === 'move'
    ? from === 'graveyard' || from === 'battlefield' || detail === 'sacrifice' || to === 'hand' || to === 'library'
    : type === 'counter' || type === 'destroy' || type === 'lose';

/** An ability that sees its own card arrive was not there before, and one that sees it go is not there afterwards. */
export const needsHindsight = (pattern: EventPattern, { zone = 'battlefield' }: TriggeredAbility): boolean =>
  pattern.type === 'move' && pattern.subject === 'self' ? pattern.to !== zone : looksBack(pattern);

/** Finds what these simultaneous events trigger. `before` is the board as it was just before them. */
export function collectTriggers(game: Game, events: readonly GameEvent[], before: Board): void {
  if (game.state.triggers.length > 0) followFallenAuras(game, events);
  const after = boardOf(game);
  if (isWatching(before, events)) for (const watcher of before.triggers) watch(game, watcher, events, before, true);
  if (isWatching(after, events)) for (const watcher of after.triggers) watch(game, watcher, events, after, false);
  if (after.triggers.length > 0) checkStateTriggers(game);
}

const isWatching = ({ watched }: Board, events: readonly GameEvent[]): boolean =>
  watched.size > 0 && events.some(({ type }) => watched.has(type));

function watch(game: Game, watcher: Watcher, events: readonly GameEvent[], board: Board, inHindsight: boolean): void {
  const { effect: ability, scope, ongoing } = watcher;
  let seen: GameEvent[] | undefined;
  for (const event of events) {
    for (const pattern of ability.on) {
      if (pattern.type !== event.type || needsHindsight(pattern, ability) !== inHindsight) continue;
      // "One or more, for the first time" takes in all that happen with the first.
      const wanted = seen && ability.batched && pattern.nth ? { ...pattern, nth: undefined } : pattern;
      if (!fits(game, wanted, scope, event) || (!ability.immediate && hushOn(game, scope.self, event, board))) continue;
      seen ??= [];
      seen.push(event);
      break;
    }
  }
  if (!seen) return;
  for (const occasion of occasions(game, watcher, seen, events)) {
    if (!holds(game, ability.condition, occasion)) continue;
    const trigger = { ability, scope: occasion, ordered: false };
    if (ability.oncePerTurn && !takeOnlyChance(game, trigger)) return;
    const isLast = ongoing && (ongoing.until === 'once' || ability.once);
    if (isLast) game.state.effects = without(game.state.effects, ongoing);
    addTrigger(game, trigger);
    if (ability.oncePerTurn || isLast) return;
    for (let again = ongoing ? 0 : repeatsOf(game, occasion, board); again > 0; again--) addTrigger(game, trigger);
  }
}

/** 603.2d. */
function repeatsOf(game: Game, { self, event }: Scope, board: Board): number {
  return rulesOn<Permission>(game, 'triggerAgain', self, board).filter(
    ({ effect: { on }, scope }) => !on || (event && on.some((pattern) => fits(game, pattern, scope, event))),
  ).length;
}

/** The effect that keeps this event from triggering the source's abilities. */
export function hushOn(game: Game, source: ObjectId, event: GameEvent, board = boardOf(game)) {
  const dies = event.from === 'battlefield' && event.to === 'graveyard';
  const action = event.to === 'battlefield' ? 'triggerOnEntering' : dies ? 'triggerOnDying' : null;
  const isOfIt = ({ effect: { other }, scope }: Active<Restriction>) =>
    !other || includes(game, other, scope, subjectOf(event));
  return action && rulesOn<Restriction>(game, action, source, board).find(isOfIt);
}

/** 603.8: each triggers again only after it has left the stack. */
export function checkStateTriggers(game: Game): void {
  const { triggers, watched } = boardOf(game);
  if (!watched.has('state')) return;
  for (const { effect: ability, scope } of triggers) {
    if (!ability.state || !holds(game, ability.state, scope) || !holds(game, ability.condition, scope)) continue;
    if (ability.immediate && 'effects' in ability.body) executeNow(game, ability.body.effects, scope);
    else if (!isPending(game, scope.self, (other) => other.state !== undefined))
      addTrigger(game, { ability, scope, ordered: false });
  }
}

export function addTrigger(game: Game, trigger: Trigger): void {
  const { ability, scope } = trigger;
  note(game, { kind: 'triggered', trigger });
  // 605.4a
  if ((ability.immediate || isManaAbility(ability)) && 'effects' in ability.body)
    executeNow(game, ability.body.effects, scope);
  else game.state.triggers = [...game.state.triggers, trigger];
}
