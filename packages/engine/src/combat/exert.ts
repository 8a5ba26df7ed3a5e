import { executeNow } from '../effects/execute.ts';
import { eventOn } from '../events/actions.ts';
import { permissions } from '../layers/rules.ts';
import type { Attack } from '../run/questions.ts';
import { ask } from '../run/run.ts';
import { scopeOf } from '../select/scope.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';

const STAYS_TAPPED = [
  {
    kind: 'apply',
    effect: { kind: 'forbid', action: 'untap', subject: 'self', if: { kind: 'during', of: 'you' } },
    until: 'yourNextUntap',
  },
] as const;

/** The optional cost of 701.43d. It gives the events that tell of it, for when the attack has begun. */
export function exert(game: Game, attacks: readonly Attack[]): GameEvent[] {
  const { player } = game.state.turn;
  const events: GameEvent[] = [];
  for (const { attacker: source } of attacks) {
    if (permissions(game, 'exert', source) === 0) continue;
    if (!ask(game, { kind: 'may', player, source, need: 'choice', suggested: true, purpose: 'exert', cost: [] }))
      continue;
    executeNow(game, STAYS_TAPPED, scopeOf(player, source));
    events.push(eventOn(game, 'keyword', source, { source, by: player }, 0, 'exert'));
  }
  return events;
}
