import { memo, useEffect, useRef } from 'react';
import type { Arrow, Diagram } from '../chart/diagram.ts';
import { DIAGRAMS } from '../chart/diagrams.generated.ts';
import { pathsOf } from '../chart/drawing.ts';
import type { ChartName, Label } from '../chart/names.ts';
import { ChartBox } from './ChartBox.tsx';
import styles from './ChartView.module.css';
import { pathThrough } from './path.ts';

/** The picture follows its container between these scales. Below the first it scrolls, to stay legible. */
const MIN_SCALE = 0.88;
const MAX_SCALE = 1.2;

export interface ChartViewProps {
  readonly chart: ChartName;
  /** The accessible name. */
  readonly title: string;
  readonly label: Label;
  /** The machine's state, such as `casting.cost`. It may lie in another chart. */
  readonly position: string | null;
  /** The positions that led here, oldest first. */
  readonly trail?: readonly string[];
  /** The state in which a cast was refused. */
  readonly refused?: string | null;
  readonly selected?: string | null;
  /** The states that have a breakpoint. */
  readonly marked?: readonly string[];
  readonly onSelect?: (state: string) => void;
}

/** A live chart: the state is lit, the last transition drawn, and the way here left as a trail. */
export function ChartView({
  chart,
  title,
  label,
  position,
  trail = [],
  refused,
  selected,
  marked = [],
  onSelect,
}: ChartViewProps) {
  const diagram = DIAGRAMS[chart];
  const { width, height, boxes } = diagram;
  const { current, last, taken } = pathThrough(chart, diagram, position ? [...trail, position] : trail);

  const view = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const { scrollHeight = 0, clientHeight = 0 } = view.current ?? {};
    if (current) view.current?.scrollTo({ top: (current.y / height) * scrollHeight - clientHeight / 2 });
  }, [current, height]);

  return (
    <div ref={view} className={styles.view}>
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset. */}
      <svg
        role="group"
        aria-label={title}
        viewBox={`0 0 ${width} ${height}`}
        style={{ minHeight: height * MIN_SCALE, maxWidth: width * MAX_SCALE }}
      >
        <Backdrop diagram={diagram} />
        {[...taken].map((arrow) => (
          <ChartArrow key={keyOf(arrow)} arrow={arrow} use={arrow === last ? 'last' : 'taken'} />
        ))}
        {boxes.map((box) => (
          <ChartBox
            key={`${box.id} ${box.y}`}
            box={box}
            name={label(box.id)}
            current={box === current}
            visited={trail.includes(box.id)}
            refused={box.id === refused}
            selected={box.id === selected}
            marked={marked.includes(box.id)}
            onSelect={box.kind === 'state' ? onSelect : undefined}
          />
        ))}
      </svg>
    </div>
  );
}

const keyOf = ({ edges: [edge] }: Arrow): string => `${edge?.from} ${edge?.to}`;

/** All that stays the same from step to step, in few elements. */
const Backdrop = memo(function Backdrop({ diagram: { frames, arrows } }: { readonly diagram: Diagram }) {
  const paths = arrows.map(pathsOf);
  return (
    <>
      {frames.map((frame) => (
        <rect key={`${frame.x} ${frame.y}`} className={styles.frame} {...frame} rx={9} />
      ))}
      <g className={styles.arrow}>
        <path d={paths.map(({ line }) => line).join('')} fill="none" />
        <path d={paths.map(({ head }) => head).join('')} fill="currentColor" />
      </g>
    </>
  );
});

const ChartArrow = memo(function ChartArrow({ arrow, use }: { readonly arrow: Arrow; readonly use: 'taken' | 'last' }) {
  const { line, head } = pathsOf(arrow);
  return (
    <g className={styles.arrow} data-use={use}>
      <path d={line} pathLength={1} fill="none" />
      <path d={head} fill="currentColor" />
    </g>
  );
});
