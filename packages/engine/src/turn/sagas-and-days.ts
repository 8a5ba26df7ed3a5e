import { emblemsNamed } from '../effects/emblems.ts';
import { executeNow } from '../effects/execute.ts';
import { eventOn } from '../events/actions.ts';
import { perform } from '../events/perform.ts';
import { itBecomes } from '../keywords/designations.ts';
import { boardOf } from '../layers/board.ts';
import { scopeOf } from '../select/scope.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';

/** 714.3c. */
export function addLore(game: Game): void {
  const { player } = game.state.turn;
  const chapters = boardOf(game).triggers.filter(({ effect, scope }) => effect.chapter && scope.you === player);
  if (chapters.length === 0) return;
  const sagas = [...new Set(chapters.map(({ scope }) => scope.self))];
  perform(
    game,
    sagas.map((id) => eventOn(game, 'addCounters', id, { source: null, by: player }, 1, 'lore')),
  );
}

/** 731.2. `lastTurn` are the events of the turn before. */
export function checkDayAndNight(game: Game, lastTurn: readonly GameEvent[]): void {
  if (!game.state.players.some(({ command }) => command.length > 0)) return;
  const wasActive = lastTurn.find(({ type }) => type === 'step')?.player;
  const spells = lastTurn.filter(({ type, player }) => type === 'cast' && player === wasActive).length;
  const [ending] = emblemsNamed(game, spells === 0 ? 'Day' : spells > 1 ? 'Night' : undefined);
  if (ending === undefined) return;
  executeNow(game, [itBecomes(spells === 0 ? 'Night' : 'Day')], scopeOf(game.state.turn.player, ending));
}
