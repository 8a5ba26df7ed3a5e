import type { Direction } from '@uhrwerk/engine/paper';
import styles from './Hub.module.css';

const TICKS = 60;

/** One big arrow round a watch face. Left is clockwise (U2). */
export function Dial({ direction, label }: { direction: Direction; label: string }) {
  return (
    <svg className={styles.dial} viewBox="-100 -100 200 200" role="img" aria-label={label}>
      <circle className={styles.ticks} r={63} pathLength={TICKS} />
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
