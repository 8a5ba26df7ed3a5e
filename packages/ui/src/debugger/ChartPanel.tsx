import type { PlayerId } from '@uhrwerk/engine';
import { lazy, Suspense, use, useCallback, useState } from 'react';
import { Panel } from '../base/Panel.tsx';
import { Segmented } from '../base/Segmented.tsx';
import { useScene } from '../base/scene.tsx';
import { CHART_NAMES, type ChartName, chartOf } from '../chart/names.ts';
import { ChartView } from '../chart-view/index.ts';
import { BreakpointsContext } from '../developer/context.ts';
import type { Microstep } from '../session/timeline.ts';
import { msg, stateName } from '../text/index.ts';
import styles from './ChartPanel.module.css';
import { ShellContext } from './shell.ts';

const StateExplanation = lazy(() => import('./StateExplanation.tsx'));

const TEXT = {
  title: msg('Chart', 'Diagramm'),
  named: msg('Statechart: {chart}', 'Zustandsdiagramm: {chart}'),
  seat: msg('Whose seat', 'Wessen Platz'),
};

interface Props {
  /** Those of the current action, up to the moment in view. */
  microsteps: readonly Microstep[];
  /** Shown until an action begins. */
  initial: ChartName;
  className?: string;
}

/** The live charts. It follows the machine from one to the next, except while the user looks at another. */
export function ChartPanel({ microsteps, initial, className }: Props) {
  const { game, voice } = useScene();
  const { t, locale } = voice;
  const canExplain = use(ShellContext) !== null;
  const breakpoints = use(BreakpointsContext)?.all;
  const { seats, turn } = game.state;
  const [pinned, pin] = useState<ChartName | null>(null);
  const [seat, chooseSeat] = useState<PlayerId | null>(null);
  const [selected, select] = useState<string | null>(null);
  const toggle = useCallback((state: string) => select((now) => (state === now ? null : state)), []);

  const positions = microsteps.flatMap(({ from, position }, index) => (index === 0 ? [from, position] : [position]));
  const followed = microsteps.length === 0 ? initial : chartToFollow(game.position, positions);
  const chart = pinned ?? followed;
  const changes = microsteps.flatMap(({ notes }) => notes).filter((note) => note.kind === 'seat');
  const player = seat ?? changes.at(-1)?.player ?? turn.player;
  const seatTrail = changes.filter((change) => change.player === player).map(({ from }) => `seat.${from}`);
  const tabs = CHART_NAMES.map((name) => [name, stateName(locale, name)] as const);

  return (
    <Panel
      title={t(TEXT.title)}
      isTitleHidden
      className={className}
      tools={
        <Segmented
          label={t(TEXT.title)}
          value={chart}
          options={tabs}
          onChange={(name) => pin(name === followed ? null : name)}
        />
      }
    >
      {chart === 'seat' && (
        <select
          className={styles.seat}
          aria-label={t(TEXT.seat)}
          value={player}
          onChange={({ target }) => chooseSeat(Number(target.value))}
        >
          {[...seats.keys()].map((each) => (
            <option key={each} value={each}>
              {voice.name(each)}
            </option>
          ))}
        </select>
      )}
      <div className={styles.chart}>
        <ChartView
          chart={chart}
          title={t(TEXT.named, { chart: stateName(locale, chart) })}
          label={(id) => stateName(locale, id)}
          position={chart === 'seat' ? `seat.${seats[player]?.status}` : game.position}
          trail={chart === 'seat' ? seatTrail : positions}
          refused={microsteps.findLast(({ refusal }) => refusal?.step)?.position}
          marked={breakpoints?.flatMap(({ on, value }) => (on === 'state' ? value : []))}
          selected={selected}
          onSelect={canExplain ? toggle : undefined}
        />
      </div>
      {selected && (
        <Suspense>
          <div className={styles.explanation}>
            <StateExplanation state={selected} onClose={() => select(null)} />
          </div>
        </Suspense>
      )}
    </Panel>
  );
}

/** After a cast the casting chart stays, to show its trail. */
function chartToFollow(position: string, trail: readonly string[]): ChartName {
  const isAfterCast = position.startsWith('turn.') && trail.some((each) => each.startsWith('casting.'));
  return isAfterCast ? 'casting' : (chartOf(position) ?? 'table');
}
