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
    const view = scroller.current;
    const seat = asked !== null && view?.querySelector('[data-asked]');
    return view && seat ? scrollTo(view, seat) : undefined;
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

/** A seat that is mostly out of sight is scrolled to, once it is laid out anyway. Returns what calls that off. */
function scrollTo(view: Element, seat: Element): () => void {
  const observer = new IntersectionObserver(
    ([entry]) => {
      observer.disconnect();
      if (
        entry?.rootBounds &&
        entry.intersectionRect.height < Math.min(entry.boundingClientRect.height, entry.rootBounds.height) / 2
      )
        view.scrollBy({ top: entry.boundingClientRect.top - entry.rootBounds.top });
    },
    { root: view, rootMargin: '-10% 0px' },
  );
  observer.observe(seat);
  return () => observer.disconnect();
}

/** From the far end of the table to the near one. */
function facingPairs(players: readonly PlayerId[]): (readonly PlayerId[])[] {
  if (players.length <= 2) return players.length > 0 ? [players] : [];
  return [...facingPairs(players.slice(1, -1)), [...players.slice(0, 1), ...players.slice(-1)]];
}
