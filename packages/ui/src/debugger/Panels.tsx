import { type ReactNode, useMemo, useState } from 'react';
import { Panel } from '../base/Panel.tsx';
import { Segmented } from '../base/Segmented.tsx';
import { useScene } from '../base/scene.tsx';
import { CastingSteps } from '../casting/CastingSteps.tsx';
import { lastCast } from '../session/last-cast.ts';
import type { Moment } from '../session/moment.ts';
import { orderingOf } from '../session/ordering.ts';
import type { Replay } from '../session/replay.ts';
import { type Depth, microstepsUpTo } from '../session/stops.ts';
import { isAtRest } from '../session/timeline.ts';
import type { Reordering } from '../stack/Reorder.tsx';
import { Stack } from '../stack/Stack.tsx';
import { msg, stateName, ZONES } from '../text/index.ts';
import { Scrubber } from '../timeline/Scrubber.tsx';
import { TimelineView } from '../timeline/TimelineView.tsx';
import { ChartPanel } from './ChartPanel.tsx';
import styles from './Panels.module.css';

export const TABLE = msg('Table', 'Tisch');
const TEXT = {
  panels: msg('Panels', 'Bereiche'),
  steps: msg('Steps', 'Schritte'),
  debug: msg('Debug', 'Debug'),
  chart: msg('Chart', 'Diagramm'),
  timeline: msg('Timeline', 'Verlauf'),
};

interface Props {
  replay: Replay;
  moment: Moment;
  depth: Depth;
  /** What the table's panel holds, and what stands beside its title. */
  table: ReactNode;
  tableTools?: ReactNode;
  timelineTools?: ReactNode;
  dock: ReactNode;
  /** Takes the place of the eight steps, which it is given to show as it likes. */
  debug?: (steps: ReactNode) => ReactNode;
}

/** The layout of the bench, within a scene. On a phone the panels are tabs above the question. */
export function Panels({
  replay,
  moment: { game, cursor },
  depth,
  table,
  tableTools,
  timelineTools,
  dock,
  debug,
}: Props) {
  const { t, locale } = useScene().voice;
  const [tab, setTab] = useState('table');
  const { line } = replay.timeline;
  const cast = useMemo(() => lastCast(game, line, cursor), [game, line, cursor]);
  const steps = <CastingSteps cast={cast} />;
  const reordering: Reordering = (scope) => {
    const asked = orderingOf(line, cursor, scope);
    return asked && (asked.move !== cursor.move || !isAtRest(cursor)) ? () => replay.goTo(asked) : null;
  };
  const length = game.state.stack.length + game.state.triggers.length;
  const tabs = [
    ['table', t(TABLE)],
    ['stack', length > 0 ? `${t(ZONES.stack)} ${length}` : t(ZONES.stack)],
    ['steps', t(debug ? TEXT.debug : TEXT.steps)],
    ['chart', t(TEXT.chart)],
    ['timeline', t(TEXT.timeline)],
  ] as const;
  return (
    <main
      className={styles.bench}
      data-tab={tab}
      data-wide-table={game.state.order.length > 2 || undefined}
      data-midway={(cursor.move.depth > 0 && !replay.isAtTip) || undefined}
    >
      <div className={styles.tabs}>
        <Segmented label={t(TEXT.panels)} value={tab} options={tabs} onChange={setTab} />
      </div>
      <div className={styles.play}>
        <Panel title={t(TABLE)} className={styles.table} tools={tableTools}>
          {table}
        </Panel>
        {dock}
      </div>
      <Panel title={t(ZONES.stack)} className={styles.stack}>
        <Stack reordering={reordering} />
      </Panel>
      <Panel
        title={t(TEXT.timeline)}
        className={styles.timeline}
        tools={
          <>
            <Scrubber replay={replay} cursor={cursor} />
            {timelineTools}
          </>
        }
      >
        <TimelineView replay={replay} cursor={cursor} depth={depth} />
      </Panel>
      <ChartPanel
        className={styles.chart}
        microsteps={cursor.move.depth > 0 ? microstepsUpTo(line, cursor) : []}
        initial={game.state.format.name === 'free-for-all' ? 'casting' : 'table'}
      />
      <section className={styles.steps} aria-label={debug ? t(TEXT.debug) : stateName(locale, 'casting')}>
        <h2 className="spoken">{t(debug ? TEXT.debug : TEXT.steps)}</h2>
        {debug ? debug(steps) : steps}
      </section>
    </main>
  );
}
