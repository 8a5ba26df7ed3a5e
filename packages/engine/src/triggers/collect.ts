import type { TriggeredAbility } from '../cards/abilities.ts';
import type { EventPattern } from '../cards/selectors.ts';
import { executeNow } from '../effects/execute.ts';
import { type Active, boardOf } from '../layers/board.ts';
import { isManaAbility } from '../mana/abilities.ts';
import { note } from '../run/run.ts';
import { holds } from '../select/amounts.ts';
import { fits } from '../select/patterns.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import type { Trigger } from '../state/state.ts';
import { without } from '../state/zones.ts';

type Watcher = Active<TriggeredAbility>;

/** 603.10a. */
const looksBack = ({ type, from, to, detail }: EventPattern): boolean =>
  type === 'move' && to !== 'battlefield' && (from === 'battlefield' || from === 'graveyard' || detail === 'sacrifice');

/** Finds what these simultaneous events trigger. `before` are the abilities that were there just before them. */
export function collectTriggers(game: Game, events: readonly GameEvent[], before: readonly Watcher[]): void {
  const after = boardOf(game).triggers;
  if (before.length === 0 && after.length === 0) return;
  const triggers = [
    ...before.flatMap((watcher) => triggersOf(game, watcher, events, true)),
    ...after.flatMap((watcher) => triggersOf(game, watcher, events, false)),
  ];
  for (const trigger of triggers) addTrigger(game, trigger);
}

const NO_TRIGGERS: readonly Trigger[] = [];

function triggersOf(
  game: Game,
  { effect: ability, scope, ongoing }: Watcher,
  events: readonly GameEvent[],
  lookingBack: boolean,
) {
  let triggers = NO_TRIGGERS;
  for (const event of events) {
    if (!ability.on.some((pattern) => fits(game, pattern, scope, event) && looksBack(pattern) === lookingBack))
      continue;
    const moved = event.result === null ? scope.moved : { ...scope.moved, [event.subject]: event.result };
    const trigger = { ability, scope: { ...scope, event, moved }, ordered: false };
    if (!holds(game, ability.condition, trigger.scope)) continue;
    triggers = [...triggers, trigger];
    if (ongoing?.until === 'once') game.state.effects = without(game.state.effects, ongoing);
    if (ability.batched || ongoing?.until === 'once') break;
  }
  return triggers;
}

export function addTrigger(game: Game, trigger: Trigger): void {
  const { ability, scope } = trigger;
  note(game, { kind: 'triggered', trigger });
  // 605.4a
  if (isManaAbility(ability) && 'effects' in ability.body) executeNow(game, ability.body.effects, scope);
  else game.state.triggers = [...game.state.triggers, trigger];
}
