import { pruneCombat } from '../combat/index.ts';
import { characteristicsOf, hasType } from '../layers/characteristics.ts';
import { sum } from '../select/amounts.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import type { PlayerId } from '../state/ids.ts';
import { playerAt, setPlayer } from '../state/objects.ts';
import { creatureEntered, limitCrossed, mostResponsible, scoreRemoval, seatOf } from '../table/index.ts';

/** Tells the table what Clockwise needs to know of events that have just happened, and combat who has left it. */
export function creditEvents(game: Game, events: readonly GameEvent[]): void {
  let removed = false;
  for (const event of events) {
    const { type, player, by, subject, result } = event;
    if (harms(event)) creditCrossing(game, player, events);
    if (type !== 'move') continue;
    if (event.from === 'library' && playerAt(game, player).library.length === 0)
      setPlayer(game, player, { emptiedBy: by });
    if (event.to === 'battlefield' && result !== null && hasType(game, result, 'creature'))
      creatureEntered(game, player);
    if (event.from !== 'battlefield') continue;
    scoreRemoval(game, by, player, characteristicsOf(game, subject).name);
    removed = true;
  }
  if (removed) pruneCombat(game);
}

const harms = ({ type, detail }: GameEvent): boolean =>
  type === 'loseLife' || (type === 'addCounters' && detail === 'poison');

/** E3: the credit is for the events that crossed the limit, whatever came before or comes after. */
function creditCrossing(game: Game, player: PlayerId, events: readonly GameEvent[]): void {
  const seat = seatOf(game.state, player);
  const reason = limitCrossed(seat);
  if (!reason) return;
  const blows = events.filter((event) => event.subject === player && harms(event));
  const total = (type: GameEvent['type']) => sum(blows, (blow) => (blow.type === type ? blow.amount : 0));
  if (limitCrossed({ ...seat, life: seat.life + total('loseLife'), poison: seat.poison - total('addCounters') }))
    return;
  const decisive = blows.filter(({ type }) => (type === 'loseLife') === (reason === 'life'));
  const shares = decisive.flatMap(({ by, amount }) => (by === null ? [] : [{ player: by, amount }]));
  setPlayer(game, player, { doomed: { reason, by: mostResponsible(game.state, shares) } });
}
