import type { PlayerId } from '@uhrwerk/engine';
import { useScene } from '../base/scene.tsx';
import { Seat } from './Seat.tsx';
import styles from './Table.module.css';
import { TurnBand } from './TurnBand.tsx';

/** The seats clockwise, from the first person's at the bottom: up the left side, and down the right. */
export function Table({ bots = [] }: { bots?: readonly PlayerId[] }) {
  const { order } = useScene().game.state;
  const first = Math.max(
    0,
    order.findIndex((player) => !bots.includes(player)),
  );
  const [anchor, ...others] = [...order.slice(first), ...order.slice(0, first)];
  if (anchor === undefined) return null;
  const isCrowded = others.length > 1;
  const seat = (player: PlayerId) => (
    <Seat key={player} player={player} isBot={bots.includes(player)} isCompact={isCrowded && player !== anchor} />
  );
  return (
    <div className={styles.scroller}>
      <div className={styles.table} data-crowded={isCrowded || undefined}>
        {facingPairs(others).map((row) => (
          <div key={row[0]} className={styles.row}>
            {row.map(seat)}
          </div>
        ))}
        <TurnBand anchor={anchor} />
        <div className={styles.own}>{seat(anchor)}</div>
      </div>
    </div>
  );
}

/** From the far end of the table to the near one. */
function facingPairs(players: readonly PlayerId[]): (readonly PlayerId[])[] {
  if (players.length <= 2) return players.length > 0 ? [players] : [];
  return [...facingPairs(players.slice(1, -1)), [...players.slice(0, 1), ...players.slice(-1)]];
}
