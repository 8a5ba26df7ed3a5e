import type { EntityId, Game } from '@uhrwerk/engine';
import { type ReactNode, useState } from 'react';
import { SceneProvider } from '../base/scene.tsx';
import { useAnswers } from '../debugger/useAnswers.ts';
import { type Answering, useAnswering } from '../question/useAnswering.ts';
import type { Moment } from '../session/moment.ts';
import type { Session } from '../session/session.ts';
import { useMoment } from '../session/useMoment.ts';
import { voiceOf } from '../text/index.ts';
import { sessionAt } from './situations.ts';

export interface Props extends Moment {
  readonly session: Session;
  readonly moment: Moment;
  readonly answering: Answering;
  /** The player or card with this name. */
  readonly id: (name: string) => EntityId;
}

type Show = (props: Props) => ReactNode;

/** A story that shows a component in a running game, which goes on when the component is used. */
export const staged = (name: string, stop: Parameters<typeof sessionAt>[1], show: Show) => ({
  render: () => <Stage open={() => sessionAt(name, stop)} show={show} />,
});

function Stage({ open, show }: { open: () => Session; show: Show }) {
  const [session] = useState(open);
  const moment = useMoment(session);
  const { game, question } = moment;
  const answering = useAnswering(game, question, useAnswers(session, undefined));
  return (
    <SceneProvider game={game} pointing={answering.pointing}>
      <div style={{ display: 'flex', flexDirection: 'column', gap: 8, maxWidth: 820 }}>
        {show({ ...moment, session, moment, answering, id: (name) => idOf(game, name) })}
      </div>
    </SceneProvider>
  );
}

function idOf(game: Game, wanted: string): EntityId {
  const { seats, objects } = game.state;
  const { name } = voiceOf('en', game);
  const id = [...seats.keys(), ...objects.map(({ id }) => id)].find((each) => name(each) === wanted);
  if (id === undefined) throw new Error(`Nothing here is named ${wanted}`);
  return id;
}
