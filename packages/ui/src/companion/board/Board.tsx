import { useLayoutEffect, useRef, useState } from 'react';
import { useTranslate } from '../../base/locale.tsx';
import { msg } from '../../text/index.ts';
import { seatsInView, useTable } from '../table.ts';
import styles from './Board.module.css';
import { Hub } from './Hub.tsx';
import { bearing, layOut, type Place } from './layout.ts';
import { Seat } from './Seat.tsx';

const SEATS = msg('Seats, clockwise', 'Plätze, im Uhrzeigersinn');

/** The seats as people sit, each turned toward its player, and the arrow between them. It fills its parent. */
export function Board() {
  const t = useTranslate();
  const { view, state } = useTable();
  const [board, { width, height }] = useSize();
  const players = seatsInView(view, state);
  const { places, hub } = layOut(players.length, width, height);
  const active = places[players.indexOf(state.turn.player)];
  return (
    <div ref={board} className={styles.board}>
      <div className={styles.hub} style={hub}>
        <Hub facing={active?.edge ?? 'bottom'} bearing={active ? bearing(hub, active) : null} />
      </div>
      <ol aria-label={t(SEATS)}>
        {players.map((player, index) => {
          const { edge, ...box } = places[index] as Place;
          return (
            <li key={player} className={styles.place} style={box} data-edge={edge}>
              <div className={styles.turned}>
                <Seat player={player} />
              </div>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function useSize() {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const box = element.current as HTMLDivElement;
    const measure = () => setSize({ width: box.clientWidth, height: box.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, size] as const;
}
