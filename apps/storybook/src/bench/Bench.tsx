import { gameAt } from '@uhrwerk/engine';
import type { Scenario } from '@uhrwerk/scenario/run';
import { Button, Panel, SceneProvider, Stack, Table, useTranslate } from '@uhrwerk/ui';
import { msg, ZONES } from '@uhrwerk/ui/text';
import { useMemo, useSyncExternalStore } from 'react';
import styles from './Bench.module.css';
import type { Moment, Stop } from './moments.ts';
import { open } from './open.ts';
import { LiveChart, type Subject } from './subjects.tsx';

const TEXT = {
  table: msg('Table', 'Tisch'),
  back: msg('Back', 'Zurück'),
  forward: msg('Forward', 'Weiter'),
};

interface Props {
  readonly scenario: Scenario;
  readonly stop: Stop;
  readonly subject: Subject;
}

/** Plays a scenario on the real engine and opens it at one moment, from which the reader can step either way. */
export function Bench({ scenario, stop, subject: { title, Detail, chart, trail } }: Props) {
  const t = useTranslate();
  const { session, moments } = useMemo(() => open(scenario, stop), [scenario, stop]);
  const { cursor } = useSyncExternalStore(session.subscribe, session.view);
  const count =
    moments.findIndex((moment) => moment.cursor.move === cursor.move && moment.cursor.index === cursor.index) + 1;
  const now = moments[count - 1] as Moment;
  const game = { ...gameAt(session.match.table(), now.state), question: now.question };
  const view = { session, game, past: moments.slice(0, count), now };

  const stepper = (
    <>
      <Button disabled={cursor.move.depth === 0} onClick={() => session.step(-1)}>
        ← {t(TEXT.back)}
      </Button>
      <Button disabled={count === moments.length} onClick={() => session.step(1)}>
        {t(TEXT.forward)} →
      </Button>
    </>
  );
  return (
    <SceneProvider game={game}>
      <div className={styles.bench}>
        <Panel title={t(title)} tools={stepper} className={styles.detail}>
          <Detail {...view} />
        </Panel>
        <Panel title={t(TEXT.table)} className={styles.table}>
          <Table />
        </Panel>
        <Panel title={t(ZONES.stack)} className={styles.stack}>
          <Stack />
        </Panel>
        <div className={styles.chart}>
          <LiveChart chart={chart} trail={trail(view)} />
        </div>
      </div>
    </SceneProvider>
  );
}
