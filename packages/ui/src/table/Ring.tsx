import type { PlayerId, TableState } from '@uhrwerk/engine';
import { useTranslate } from '../base/locale.tsx';
import { DIRECTIONS, msg, SEAT_STATES } from '../text/index.ts';
import styles from './Ring.module.css';

export const ATTACKS_GO = msg('Attacks go {direction}', 'Angriff nach {direction}');
const SEATS = msg('The seats, clockwise', 'Die Plätze im Uhrzeigersinn');
const RADIUS = 39;

interface Props {
  state: TableState;
  /** Who sits at the bottom. */
  anchor?: PlayerId;
}

/** The seats as a dial: its hand points to the active player, and its arrow the way that attacks go. */
export function Ring({ state: { order, seats, direction, turn }, anchor }: Props) {
  const t = useTranslate();
  const first = Math.max(0, order.indexOf(anchor ?? -1));
  const angleOf = (player: PlayerId) => ((order.indexOf(player) - first) * 360) / order.length;
  const size = Math.min(10, 110 / order.length);
  return (
    <svg
      className={styles.ring}
      viewBox="-53 -53 106 106"
      role="img"
      aria-label={direction ? t(ATTACKS_GO, { direction: t(DIRECTIONS[direction]) }) : t(SEATS)}
    >
      <circle className={styles.rim} r={RADIUS} />
      {direction && (
        <g className={styles.arrow} transform={direction === 'left' ? undefined : 'scale(-1 1)'}>
          <path d="M-14.1 14.1A20 20 0 1 1 19 6.2" />
          <polygon points="26,4 11.5,1.5 15.5,16" />
        </g>
      )}
      {order.includes(turn.player) && (
        <path className={styles.hand} d="M-2 -4h4L0 28z" transform={`rotate(${angleOf(turn.player)})`} />
      )}
      <circle className={styles.hand} r="3" />
      {order.map((player) => (
        <g
          key={player}
          className={styles.seat}
          data-status={seats[player]?.status}
          data-active={player === turn.player || undefined}
          transform={`rotate(${angleOf(player)}) translate(0 ${RADIUS}) rotate(${-angleOf(player)})`}
        >
          <circle r={size} />
          <text fontSize={size * 1.2} dy="0.35em">
            {[...(seats[player]?.name ?? '')][0]}
          </text>
          {seats[player]?.status === 'out' && <path d={`M${-size} ${size}L${size} ${-size}`} />}
          {seats[player]?.status === 'building' && <circle r={size + 2.5} data-scaffold />}
          <title>{seats[player] && `${seats[player].name}: ${t(SEAT_STATES[seats[player].status].name)}`}</title>
        </g>
      ))}
    </svg>
  );
}
