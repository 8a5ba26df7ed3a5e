import { type Gain, gainsOf, isPlayedForPoints, type PlayerId } from '@uhrwerk/engine/paper';
import { msg } from '../../text/index.ts';
import { timeOfDay } from '../closing.ts';
import { lastTap } from '../game.ts';
import { useTable } from '../table.ts';
import styles from './Results.module.css';

const POINTS = msg('Points over the evening', 'Punkte im Lauf des Abends');
const CREDITS = msg('Kills over the evening', 'Besiegte im Lauf des Abends');

const WIDTH = 360;
const PLOT = { left: 24, right: 276, top: 12 };
const LABEL_HEIGHT = 14;
const LABEL_LETTERS = 9;
/** Lines that are level run this far apart, so that none hides another. */
const LANE = 1.6;

/** A line for each player who has scored, with their name at its end. */
export function PointsChart() {
  const { view, voice } = useTable();
  const gains = gainsOf(view.tables, view.steps);
  const series = seriesOf(gains);
  const most = series[0]?.total;
  if (!most) return null;

  const bottom = PLOT.top + Math.max(150, series.length * LABEL_HEIGHT);
  const [start, end] = [view.plan.startedAt, lastTap(view)].map(Date.parse) as [number, number];
  const share = (at: string) => Math.min(1, Math.max(0, (Date.parse(at) - start) / (end - start || 1)));
  const x = (at: string) => PLOT.left + share(at) * (PLOT.right - PLOT.left - 6);
  const y = (total: number) => bottom - (total / most) * (bottom - PLOT.top);
  const labels = spread(
    series.map(({ total }) => y(total)),
    bottom,
  );
  const title = voice.t(isPlayedForPoints(view.plan.format) ? POINTS : CREDITS);

  return (
    <figure className={styles.chart}>
      <figcaption>{title}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${bottom + 24}`} role="img" aria-label={title}>
        {[...new Set([0, Math.round(most / 2), most])].map((total) => (
          <g key={total} className={styles.axis}>
            <path d={`M${PLOT.left} ${y(total)}H${PLOT.right}`} />
            <text x={PLOT.left - 5} y={y(total) + 4} textAnchor="end">
              {total}
            </text>
          </g>
        ))}
        <g className={styles.axis}>
          <text x={PLOT.left} y={bottom + 19}>
            {timeOfDay(start)}
          </text>
          <text x={PLOT.right} y={bottom + 19} textAnchor="end">
            {timeOfDay(end)}
          </text>
        </g>
        {series.map(({ player, rises, total }, rank) => {
          const lane = (rank - (series.length - 1) / 2) * LANE;
          const steps = rises.map((rise) => `H${x(rise.at)}V${y(rise.total) + lane}`).join('');
          const letters = [...voice.name(player)];
          return (
            <g key={player} className={styles.series} style={{ '--hue': 70 + rank * 137.5 } as object}>
              <path d={`M${PLOT.left} ${bottom + lane}${steps}H${PLOT.right}L${PLOT.right + 8} ${labels[rank]}`} />
              <text x={PLOT.right + 11} y={(labels[rank] ?? 0) + 4}>
                {total} {letters.length > LABEL_LETTERS ? `${letters.slice(0, LABEL_LETTERS - 1).join('')}…` : letters}
              </text>
            </g>
          );
        })}
      </svg>
    </figure>
  );
}

/** The highest total comes first. */
function seriesOf(gains: readonly Gain[]) {
  const all = new Map<PlayerId, { player: PlayerId; total: number; rises: { at: string; total: number }[] }>();
  for (const { player, at, amount } of gains) {
    const series = all.get(player) ?? { player, total: 0, rises: [] };
    series.total += amount;
    series.rises.push({ at, total: series.total });
    all.set(player, series);
  }
  return [...all.values()].sort((a, b) => b.total - a.total);
}

/** Moves labels, listed from the top, as little as keeps them apart and above `bottom`. */
function spread(wanted: readonly number[], bottom: number): number[] {
  let above = Number.NEGATIVE_INFINITY;
  return wanted.map((y, index) => {
    above = Math.min(Math.max(y, above + LABEL_HEIGHT), bottom - (wanted.length - 1 - index) * LABEL_HEIGHT);
    return above;
  });
}
