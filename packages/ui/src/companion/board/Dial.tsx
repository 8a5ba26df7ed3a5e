import type { Direction } from '@uhrwerk/engine/paper';
import styles from './Hub.module.css';

const TICKS = 60;
const FACE = '-100 -100 200 200';

interface Props {
  direction: Direction;
  /** Points at the active player, in degrees clockwise from the top. */
  hand: number | null;
  label: string;
}

/** One big arrow round a watch face. Left is clockwise (U2). */
export function Dial({ direction, hand, label }: Props) {
  return (
    <div className={styles.dial} role="img" aria-label={label}>
      <svg className={styles.arrow} data-direction={direction} viewBox={FACE} aria-hidden>
        <circle className={styles.ticks} r={64} pathLength={TICKS} />
        {[0, 180].map((angle) => (
          <g key={angle} transform={`rotate(${angle})`}>
            <path d="M-83 0A83 83 0 0 1 66-50" />
            <polygon points="82,-20 79,-58 53,-41" />
          </g>
        ))}
      </svg>
      {hand !== null && (
        <div className={styles.hand} style={{ rotate: `${hand}deg` }}>
          <svg viewBox={FACE} aria-hidden>
            <path d="M-30-40Q-9-54 0-73Q9-54 30-40Z" />
          </svg>
        </div>
      )}
    </div>
  );
}
