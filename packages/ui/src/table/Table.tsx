import type { PlayerId } from '@uhrwerk/engine';
import { useEffect, useRef } from 'react';
import { useScene } from '../base/scene.tsx';
import { Roster } from './Roster.tsx';
import { Seat } from './Seat.tsx';
import styles from './Table.module.css';
import { TurnBand } from './TurnBand.tsx';

/** The seats clockwise, from the first person's at the bottom: up the left side, and down the right. */
export function Table({ bots = [] }: { bots?: readonly PlayerId[] }) {
  const {
    state: { order },
    question,
  } = useScene().game;
  const scroller = useRef<HTMLDivElement>(null);
  const asked = question && !bots.includes(question.player) ? question.player : null;
  useEffect(() => {
    if (asked !== null && scroller.current) showAskedSeat(scroller.current);
  }, [asked]);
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
    <>
      {isCrowded && <Roster />}
      <div ref={scroller} className={styles.scroller}>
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
    </>
  );
}

/** A seat that is mostly out of sight is scrolled to. `scrollIntoView` would move the page around the table too. */
function showAskedSeat(scroller: HTMLElement): void {
  const seat = scroller.querySelector('[data-asked]')?.getBoundingClientRect();
  const view = scroller.getBoundingClientRect();
  const middle = seat && seat.top + seat.height / 2;
  if (middle !== undefined && (middle < view.top || middle > view.bottom))
    scroller.scrollBy({ top: middle - view.top - view.height / 2 });
}

/** From the far end of the table to the near one. */
function facingPairs(players: readonly PlayerId[]): (readonly PlayerId[])[] {
  if (players.length <= 2) return players.length > 0 ? [players] : [];
  return [...facingPairs(players.slice(1, -1)), [...players.slice(0, 1), ...players.slice(-1)]];
}
