import { useEffect, useMemo, useState } from 'react';
import { useLocale, useTranslate } from '../base/locale.tsx';
import { Panel } from '../base/Panel.tsx';
import { Segmented } from '../base/Segmented.tsx';
import { SceneProvider } from '../base/scene.tsx';
import { CastingSteps } from '../casting/CastingSteps.tsx';
import { useAnswering } from '../question/useAnswering.ts';
import { lastCast } from '../session/last-cast.ts';
import { keepPace } from '../session/pace.ts';
import type { Session } from '../session/session.ts';
import { type Depth, microstepsUpTo } from '../session/stops.ts';
import { useMoment } from '../session/useMoment.ts';
import { Stack } from '../stack/Stack.tsx';
import { msg, stateName, ZONES } from '../text/index.ts';
import { Inspector } from '../timeline/Inspector.tsx';
import { TimelineView } from '../timeline/TimelineView.tsx';
import { Transport } from '../timeline/Transport.tsx';
import styles from './Bench.module.css';
import { ChartPanel } from './ChartPanel.tsx';
import { Dock } from './Dock.tsx';
import { TABLE, TablePanel } from './TablePanel.tsx';
import { useAnswers } from './useAnswers.ts';
import { useViewers } from './useViewers.ts';

const TEXT = {
  panels: msg('Panels', 'Bereiche'),
  steps: msg('Steps', 'Schritte'),
  chart: msg('Chart', 'Diagramm'),
  timeline: msg('Timeline', 'Verlauf'),
  speed: msg('How to cast', 'Wie gewirkt wird'),
  click: msg('One click', 'Ein Klick'),
  step: msg('Step', 'Schritt'),
};

const TABS = [
  ['table', TABLE],
  ['stack', ZONES.stack],
  ['steps', TEXT.steps],
  ['chart', TEXT.chart],
  ['timeline', TEXT.timeline],
] as const;

interface Props {
  session: Session;
  depth: Depth;
}

/** All the panels of one session. On a phone they are tabs above the question. */
export function Bench({ session, depth }: Props) {
  const t = useTranslate();
  const locale = useLocale();
  const [tab, setTab] = useState<(typeof TABS)[number][0]>('table');
  const [speed, setSpeed] = useState<'click' | 'step'>('click');
  const [isHiding, setHiding] = useState(session.bots.size > 0);
  const [isPaused, setPaused] = useState(false);

  const moment = useMoment(session);
  const { game, cursor, question } = moment;
  const { line } = session.timeline;
  const answers = useAnswers(session, speed === 'step' ? depth : undefined);
  const answering = useAnswering(game, question && !session.bots.has(question.player) ? question : null, answers);
  const viewers = useViewers(session, moment, isHiding);
  const cast = useMemo(() => lastCast(game, line, cursor), [game, line, cursor]);
  const microsteps = cursor.move.depth > 0 ? microstepsUpTo(line, cursor) : [];
  // biome-ignore lint/correctness/useExhaustiveDependencies: each moment has its own next thing to do
  useEffect(() => keepPace(session, !isPaused), [session, isPaused, moment]);

  const { length } = game.state.stack;
  const tabs = TABS.map(
    ([name, label]) => [name, name === 'stack' && length > 0 ? `${t(label)} ${length}` : t(label)] as const,
  );
  return (
    <SceneProvider game={game} pointing={answering.pointing} viewers={viewers}>
      <main className={styles.bench} data-tab={tab}>
        <div className={styles.tabs}>
          <Segmented label={t(TEXT.panels)} value={tab} options={tabs} onChange={setTab} />
        </div>
        <div className={styles.play}>
          <TablePanel
            className={styles.table}
            session={session}
            hiding={{ on: isHiding, set: setHiding }}
            paused={{ on: isPaused, set: setPaused }}
          />
          <Dock session={session} moment={moment} answering={answering} depth={depth}>
            <Transport session={session} cursor={cursor} depth={depth} />
            <Segmented
              label={t(TEXT.speed)}
              value={speed}
              options={[
                ['click', t(TEXT.click)],
                ['step', t(TEXT.step)],
              ]}
              onChange={setSpeed}
            />
          </Dock>
        </div>
        <Panel title={t(ZONES.stack)} className={styles.stack}>
          <Stack />
        </Panel>
        <ChartPanel
          className={styles.chart}
          microsteps={microsteps}
          initial={game.state.format.name === 'free-for-all' ? 'casting' : 'table'}
        />
        <section className={styles.steps} aria-label={stateName(locale, 'casting')}>
          <CastingSteps cast={cast} />
        </section>
        <Panel title={t(TEXT.timeline)} className={styles.timeline}>
          <div className={styles.split}>
            <TimelineView session={session} cursor={cursor} depth={depth} />
            {depth === 'developer' && <Inspector microstep={moment.microstep} />}
          </div>
        </Panel>
      </main>
    </SceneProvider>
  );
}
