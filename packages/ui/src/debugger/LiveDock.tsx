import { lazy, Suspense } from 'react';
import { Button } from '../base/Button.tsx';
import { Segmented } from '../base/Segmented.tsx';
import { useScene } from '../base/scene.tsx';
import { Hint } from '../question/forms/form.tsx';
import { CANCEL, Prompt } from '../question/Prompt.tsx';
import type { Answering } from '../question/useAnswering.ts';
import type { Moment } from '../session/moment.ts';
import type { Session } from '../session/session.ts';
import type { Depth } from '../session/stops.ts';
import { msg } from '../text/index.ts';
import styles from './Dock.module.css';
import { Dock } from './Dock.tsx';
import { Recap } from './Recap.tsx';

const JudgeStop = lazy(() => import('../judge/JudgeStop.tsx'));

const TEXT = {
  bot: msg('{player} is a bot, and is up next.', '{player} ist ein Bot und jetzt dran.'),
  fault: msg(
    'The engine has failed, and the game is as it was: {message}',
    'Die Engine ist gescheitert, das Spiel ist unverändert: {message}',
  ),
  speed: msg('How to cast', 'Wie gewirkt wird'),
  click: msg('One click', 'Ein Klick'),
  step: msg('Step', 'Schritt'),
};

export type Speed = 'click' | 'step';

interface Props {
  session: Session;
  moment: Moment;
  answering: Answering;
  depth: Depth;
  speed: Speed;
  onSpeed: (speed: Speed) => void;
}

/** The dock of a game that can be played. */
export function LiveDock({ session, moment, answering, depth, speed, onSpeed }: Props) {
  const { t, name } = useScene().voice;
  const { question, game, fault } = moment;
  const isForPerson = question && !session.bots.has(question.player);
  const isCasting = game.position.startsWith('casting.') && game.state.frames.length > 0;
  const { doubts } = session;
  const speeds = (['click', 'step'] as const).map((each) => [each, t(TEXT[each])] as const);
  return (
    <Dock
      replay={session}
      moment={moment}
      depth={depth}
      prompt={
        isForPerson && (
          <>
            {question.kind === 'priority' && <Recap line={session.timeline.line} cursor={moment.cursor} />}
            <Prompt key={keyOf(moment, session)} question={question} answering={answering} />
          </>
        )
      }
      aside={isCasting && !question && <Button onClick={() => session.abandon()}>{t(CANCEL)}</Button>}
      controls={<Segmented label={t(TEXT.speed)} value={speed} options={speeds} onChange={onSpeed} />}
    >
      {doubts.length > 0 && (
        <Suspense>
          <JudgeStop doubts={doubts} onRuled={question ? () => session.act([{ type: 'ruled' }]) : undefined} />
        </Suspense>
      )}
      {question && !isForPerson && <Hint>{t(TEXT.bot, { player: name(question.player) })}</Hint>}
      {fault && (
        <p role="alert" className={styles.fault}>
          {t(TEXT.fault, { message: fault })}
        </p>
      )}
    </Dock>
  );
}

/** Changes with the question of the table in view, whatever happens at the other. Priority keeps its buttons. */
function keyOf({ cursor, table, question }: Moment, { timeline }: Session): string {
  if (question?.kind === 'priority') return 'priority';
  const asking = timeline.line.findLast((move) => move.depth <= cursor.move.depth && move.table === table);
  return `${table} ${asking?.id}`;
}
