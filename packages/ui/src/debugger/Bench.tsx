import type { EntityId } from '@uhrwerk/engine';
import {
  lazy,
  memo,
  Suspense,
  startTransition,
  use,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useState,
} from 'react';
import { SceneProvider } from '../base/scene.tsx';
import { BreakpointsContext } from '../developer/context.ts';
import { useAnswering } from '../question/useAnswering.ts';
import { RulingButton } from '../ruling/RulingButton.tsx';
import { stopsAt } from '../session/breakpoints.ts';
import { keepPace } from '../session/pace.ts';
import type { Session } from '../session/session.ts';
import type { Depth } from '../session/stops.ts';
import type { Cursor } from '../session/timeline.ts';
import { useMoment } from '../session/useMoment.ts';
import { Table } from '../table/Table.tsx';
import { Brief } from './Brief.tsx';
import { LiveDock, type Speed } from './LiveDock.tsx';
import { Panels } from './Panels.tsx';
import { TableTools } from './TableTools.tsx';
import { useAnswers } from './useAnswers.ts';
import { useViewers } from './useViewers.ts';

const DebugPanel = lazy(() => import('../developer/DebugPanel.tsx'));
const Details = lazy(() => import('../why/Details.tsx'));

/** Bots that are left to themselves pause after this many inputs, before an endless game has filled the memory. */
const LAP = 5_000;

/** One session, with all that can be done in it. */
export const Bench = memo(function Bench({ session, depth }: { session: Session; depth: Depth }) {
  const [speed, setSpeed] = useState<Speed>('click');
  const [isHiding, setHiding] = useState(session.bots.size > 0);
  const [isPaused, setPaused] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const [inspected, setInspected] = useState<EntityId | null>(null);
  const inspect = useCallback((id: EntityId) => startTransition(() => setInspected(id)), []);

  const moment = useMoment(session);
  const { game, question } = moment;
  const answers = useAnswers(session, speed === 'step' ? depth : undefined);
  const answering = useAnswering(
    game,
    question && !session.bots.has(question.player) ? question : null,
    answers,
    inspect,
  );
  const pointing = useMemo(
    () => (isAsking ? { marks: new Map(), click: inspect, inspect } : answering.pointing),
    [isAsking, answering.pointing, inspect],
  );
  const breakpoints = use(BreakpointsContext)?.all;
  const [resumed, resume] = useState<Cursor | null>(null);
  useLayoutEffect(() => {
    session.breakpoints = breakpoints ?? [];
  }, [session, breakpoints]);
  const isHalted =
    resumed !== moment.cursor && breakpoints?.some((each) => stopsAt(each, moment.cursor, session.cards));
  const botsPlay = !isPaused && !isHalted && !isAsking && inspected === null;
  const lap = session.bots.size === game.state.seats.length ? Math.floor(session.timeline.tip.depth / LAP) : 0;
  const [allowedLap, allowLap] = useState(lap);
  if (lap > allowedLap) {
    allowLap(lap);
    setPaused(true);
  }
  const viewers = useViewers(session, moment, isHiding);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each moment has its own next thing to do
  useEffect(() => keepPace(session, botsPlay), [session, botsPlay, moment]);

  return (
    <SceneProvider game={game} pointing={pointing} viewers={viewers}>
      <Panels
        replay={session}
        moment={moment}
        depth={depth}
        table={
          <>
            <Brief scenario={session.scenario} failure={session.failure} />
            <Table bots={[...session.bots.keys()]} />
          </>
        }
        tableTools={
          <TableTools
            session={session}
            asking={{ on: isAsking, set: setAsking }}
            hiding={{ on: isHiding, set: setHiding }}
            paused={{ on: isPaused, set: setPaused }}
          />
        }
        timelineTools={<RulingButton />}
        debug={
          depth === 'developer'
            ? (steps) => (
                <Suspense fallback={steps}>
                  <DebugPanel
                    session={session}
                    moment={moment}
                    steps={steps}
                    onResume={isHalted ? () => resume(moment.cursor) : undefined}
                  />
                </Suspense>
              )
            : undefined
        }
        dock={
          <LiveDock
            session={session}
            moment={moment}
            answering={answering}
            depth={depth}
            speed={speed}
            onSpeed={setSpeed}
          />
        }
      />
      <Suspense>
        {inspected !== null && (
          <Details
            id={inspected}
            session={session}
            answers={answers}
            onClose={() => {
              setInspected(null);
              setAsking(false);
            }}
          />
        )}
      </Suspense>
    </SceneProvider>
  );
});
