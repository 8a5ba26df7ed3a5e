import type { PlayerId } from '@uhrwerk/engine';
import { useEffect, useRef } from 'react';
import { useScene } from '../base/scene.tsx';
import { listing } from './listing.ts';
import { Roster } from './Roster.tsx';
import { Seat } from './Seat.tsx';
import styles from './Table.module.css';
import { TurnBand } from './TurnBand.tsx';

/** The seats clockwise, from the first person's at the bottom: up the left side, and down the right. */
export function Table({ bots = [] }: { bots?: readonly PlayerId[] }) {
  const { game } = useScene();
  const { order } = game.state;
  const scroller = useRef<HTMLDivElement>(null);
  const asked = game.question && !bots.includes(game.question.player) ? game.question.player : null;
  useEffect(() => {
    const seat = asked !== null && scroller.current?.querySelector('[data-asked]');
    if (seat) bringIntoSight(scroller.current as Element, seat);
  }, [asked]);
  const first = Math.max(
    0,
    order.findIndex((player) => !bots.includes(player)),
  );
  const [anchor, ...others] = [...order.slice(first), ...order.slice(0, first)];
  if (anchor === undefined) return null;
  const isCrowded = others.length > 1;
  const rows = facingPairs(others);
  const listed = isCrowded ? listing(game, rows) : 'none';
  const seat = (player: PlayerId) => (
    <Seat
      key={player}
      player={player}
      isBot={bots.includes(player)}
      isCompact={isCrowded && player !== anchor}
      isListed={listed === 'all' || (listed === 'others' && player !== anchor)}
    />
  );
  return (
    <>
      {isCrowded && <Roster />}
      <div ref={scroller} className={styles.scroller}>
        <div className={styles.table} data-crowded={isCrowded || undefined}>
          {rows.map((row) => (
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

/** Scrolls to a seat only if it is mostly out of sight. The margin is where the band may cover it. */
function bringIntoSight(view: Element, seat: Element): void {
  const [outer, inner] = [view.getBoundingClientRect(), seat.getBoundingClientRect()];
  const [top, bottom] = [outer.top + outer.height / 10, outer.bottom - outer.height / 10];
  const inSight = Math.min(bottom, inner.bottom) - Math.max(top, inner.top);
  if (inSight < Math.min(inner.height, bottom - top) / 2) view.scrollBy({ top: inner.top - top });
}

/** From the far end of the table to the near one. */
function facingPairs(players: readonly PlayerId[]): (readonly PlayerId[])[] {
  if (players.length <= 2) return players.length > 0 ? [players] : [];
  return [...facingPairs(players.slice(1, -1)), [...players.slice(0, 1), ...players.slice(-1)]];
}
