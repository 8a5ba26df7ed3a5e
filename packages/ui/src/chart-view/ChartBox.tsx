import { type KeyboardEvent, memo } from 'react';
import type { Box } from '../chart/diagram.ts';
import { letteringOf } from '../chart/drawing.ts';
import styles from './ChartView.module.css';

interface ChartBoxProps {
  readonly box: Box;
  readonly name: string;
  readonly current: boolean;
  readonly visited: boolean;
  readonly refused: boolean;
  readonly selected: boolean;
  readonly marked: boolean;
  readonly onSelect: ((state: string) => void) | undefined;
}

export const ChartBox = memo(function ChartBox({
  box,
  name,
  current,
  visited,
  refused,
  selected,
  marked,
  onSelect,
}: ChartBoxProps) {
  const { id, kind, x, y, width, height } = box;
  const radius = kind === 'door' ? height / 2 : 5;
  const button = onSelect && {
    role: 'button',
    tabIndex: 0,
    'aria-pressed': selected,
    onClick: () => onSelect(id),
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      onSelect(id);
    },
  };
  return (
    <g
      className={styles.box}
      data-kind={kind}
      data-state={id}
      data-visited={visited || undefined}
      data-refused={refused || undefined}
      aria-current={current ? 'step' : undefined}
      {...button}
    >
      <rect className={styles.ring} x={x - 3} y={y - 3} width={width + 6} height={height + 6} rx={radius + 3} />
      <rect className={styles.shape} x={x} y={y} width={width} height={height} rx={radius} />
      {letteringOf(box, name).map(({ role, text, ...placement }) => (
        <text key={`${role} ${placement.y}`} className={styles[role]} lengthAdjust="spacingAndGlyphs" {...placement}>
          {text}
        </text>
      ))}
      {marked && <circle className={styles.mark} cx={x} cy={y + height / 2} r={5} />}
      {refused && <path className={styles.cross} d={`M${x + width - 4} ${y - 4}l8 8m0 -8l-8 8`} />}
    </g>
  );
});
