import { useEffect, useState } from 'react';
import { SceneProvider } from '../base/scene.tsx';
import { useAnswering } from '../question/useAnswering.ts';
import { keepPace } from '../session/pace.ts';
import type { Session } from '../session/session.ts';
import type { Depth } from '../session/stops.ts';
import { useMoment } from '../session/useMoment.ts';
import { Table } from '../table/Table.tsx';
import { Brief } from './Brief.tsx';
import { LiveDock, type Speed } from './LiveDock.tsx';
import { Panels } from './Panels.tsx';
import { TableTools } from './TableTools.tsx';
import { useAnswers } from './useAnswers.ts';
import { useViewers } from './useViewers.ts';

/** One session, with all that can be done in it. */
export function Bench({ session, depth }: { session: Session; depth: Depth }) {
  const [speed, setSpeed] = useState<Speed>('click');
  const [isHiding, setHiding] = useState(session.bots.size > 0);
  const [isPaused, setPaused] = useState(false);

  const moment = useMoment(session);
  const { game, question } = moment;
  const answers = useAnswers(session, speed === 'step' ? depth : undefined);
  const answering = useAnswering(game, question && !session.bots.has(question.player) ? question : null, answers);
  const viewers = useViewers(session, moment, isHiding);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each moment has its own next thing to do
  useEffect(() => keepPace(session, !isPaused), [session, isPaused, moment]);

  return (
    <SceneProvider game={game} pointing={answering.pointing} viewers={viewers}>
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
            hiding={{ on: isHiding, set: setHiding }}
            paused={{ on: isPaused, set: setPaused }}
          />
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
    </SceneProvider>
  );
}
