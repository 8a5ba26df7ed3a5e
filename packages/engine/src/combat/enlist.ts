import { chooseAmong } from '../effects/choices.ts';
import { eventOn, tap } from '../events/actions.ts';
import { pump } from '../keywords/parts.ts';
import { isSummoningSick } from '../layers/characteristics.ts';
import { permissions } from '../layers/rules.ts';
import type { Attack } from '../run/questions.ts';
import { ask } from '../run/run.ts';
import { scopeOf } from '../select/scope.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { addTrigger } from '../triggers/collect.ts';
import { isUntappedCreatureOf } from './combatants.ts';

const BOOST = {
  kind: 'triggered',
  keyword: 'enlist',
  on: [],
  body: { effects: [pump({ kind: 'power', of: { kind: 'bound', name: 'enlisted' } }, 0)] },
} as const;

/** The optional cost of 702.154a. It gives the events that tell of it, for when the attack has begun. */
export function enlist(game: Game, attacks: readonly Attack[]): GameEvent[] {
  const { player } = game.state.turn;
  const isFree = (id: number) =>
    isUntappedCreatureOf(game, player, id) &&
    !isSummoningSick(game, id) &&
    !attacks.some(({ attacker }) => attacker === id);
  const events: GameEvent[] = [];
  for (const { attacker: source } of attacks) {
    for (let left = permissions(game, 'enlist', source); left > 0; left--) {
      const candidates = game.state.battlefield.filter(isFree);
      const about = { player, source, need: 'choice', suggested: true } as const;
      if (candidates.length === 0 || !ask(game, { kind: 'may', ...about, purpose: 'do', cost: [] })) break;
      const enlisted = chooseAmong(game, { player, source, purpose: 'tap', candidates, min: 1, max: 1 });
      tap(game, enlisted, { source, by: player });
      addTrigger(game, { ability: BOOST, scope: { ...scopeOf(player, source), bound: { enlisted } }, ordered: false });
      events.push(...enlisted.map((id) => eventOn(game, 'keyword', id, { source, by: player }, 0, 'enlist')));
    }
  }
  return events;
}
