import type { Direction } from '@uhrwerk/engine/paper';
import styles from './Hub.module.css';

const TICKS = 60;

interface Props {
  direction: Direction;
  /** Points at the active player, in degrees clockwise from the top. */
  hand: number | null;
  label: string;
}

/** One big arrow round a watch face. Left is clockwise (U2). */
export function Dial({ direction, hand, label }: Props) {
  return (
    <svg className={styles.dial} viewBox="-100 -100 200 200" role="img" aria-label={label}>
      <circle className={styles.ticks} r={64} pathLength={TICKS} />
      {hand !== null && (
        <path className={styles.hand} style={{ rotate: `${hand}deg` }} d="M-30-40Q-9-54 0-73Q9-54 30-40Z" />
      )}
      <g className={styles.arrow} data-direction={direction}>
        {[0, 180].map((angle) => (
          <g key={angle} transform={`rotate(${angle})`}>
            <path d="M-83 0A83 83 0 0 1 66-50" />
            <polygon points="82,-20 79,-58 53,-41" />
          </g>
        ))}
      </g>
    </svg>
  );
}
