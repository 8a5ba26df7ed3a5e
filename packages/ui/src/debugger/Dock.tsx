import type { ReactNode } from 'react';
import { Button } from '../base/Button.tsx';
import { useScene } from '../base/scene.tsx';
import { RefusalNote } from '../casting/RefusalNote.tsx';
import { Sentences } from '../casting/Sentences.tsx';
import promptStyles from '../question/Prompt.module.css';
import { CANCEL, Prompt } from '../question/Prompt.tsx';
import type { Answering } from '../question/useAnswering.ts';
import type { Session } from '../session/session.ts';
import { type Depth, microstepsSinceStop } from '../session/stops.ts';
import type { Moment } from '../session/useMoment.ts';
import { describeResult, msg, stateName, voiceOf } from '../text/index.ts';
import { actionLabel } from '../timeline/labels.ts';
import { narrate } from '../timeline/narrate.ts';
import styles from './Dock.module.css';

const TEXT = {
  question: msg('Question', 'Frage'),
  bot: msg('{player} is a bot, and is up next.', '{player} ist ein Bot und jetzt dran.'),
  refused: msg('Refused.', 'Abgelehnt.'),
  rolledBack: msg('Rolled back.', 'Zurückgenommen.'),
  fault: msg(
    'The engine has failed, and the game is as it was: {message}',
    'Die Engine ist gescheitert, das Spiel ist unverändert: {message}',
  ),
};

interface Props {
  session: Session;
  moment: Moment;
  answering: Answering;
  depth: Depth;
  /** The stepping buttons. */
  children: ReactNode;
}

/** The one place where the game speaks: its question, or else what has just happened. */
export function Dock({ session, moment, answering, depth, children }: Props) {
  const { voice } = useScene();
  const { t } = voice;
  const { question, game, fault } = moment;
  const isForPerson = question && !session.bots.has(question.player);
  return (
    <section className={styles.dock} aria-label={t(TEXT.question)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className={styles.body} aria-live="polite" tabIndex={0}>
        {fault && (
          <p role="alert" className={styles.fault}>
            {t(TEXT.fault, { message: fault })}
          </p>
        )}
        {game.state.result && <p className={promptStyles.sentence}>{describeResult(voice, game.state.result)}</p>}
        {!isForPerson && !game.state.result && <Narration session={session} moment={moment} depth={depth} />}
        <LatestRefusal moment={moment} />
        {isForPerson && <Prompt key={keyOf(moment, session)} question={question} answering={answering} />}
      </div>
      <div className={styles.controls}>{children}</div>
    </section>
  );
}

/** Changes with the question of the table in view, whatever happens at the other. Priority keeps its buttons. */
function keyOf({ cursor, table, question }: Moment, { timeline }: Session): string {
  if (question?.kind === 'priority') return 'priority';
  const asking = timeline.line.findLast((move) => move.depth <= cursor.move.depth && move.table === table);
  return `${table} ${asking?.id}`;
}

function Narration({
  session,
  moment: { cursor, game, question },
  depth,
}: Pick<Props, 'session' | 'moment' | 'depth'>) {
  const { locale, t, name } = useScene().voice;
  const { timeline } = session;
  const microsteps = microstepsSinceStop(timeline.line, cursor, depth).map((each) => ({
    ...each,
    question: null,
    refusal: null,
  }));
  const action = actionLabel(locale, game.cards, timeline.actionAt(cursor.move.action));
  const isCasting = game.position.startsWith('casting.') && game.state.frames.length > 0;
  return (
    <>
      <div className={promptStyles.head}>
        <p className={promptStyles.sentence}>{question ? action : `${action} · ${stateName(locale, game.position)}`}</p>
        {isCasting && !question && <Button onClick={() => session.abandon()}>{t(CANCEL)}</Button>}
      </div>
      <Sentences>
        {[
          ...narrate(locale, game.cards, microsteps),
          ...(question ? [t(TEXT.bot, { player: name(question.player) })] : []),
        ]}
      </Sentences>
    </>
  );
}

/** From the microstep that refuses until the next input. */
function LatestRefusal({ moment: { cursor, game } }: { moment: Moment }) {
  const { locale, t } = useScene().voice;
  const refusing = cursor.move.trace.slice(0, cursor.index + 1).find(({ refusal }) => refusal);
  if (!refusing?.refusal || refusing.refusal.code === 'cancelled') return null;
  const isRolledBack = refusing.refusal.step !== null && refusing !== cursor.move.trace[cursor.index];
  const voice = voiceOf(locale, { state: refusing.state, cards: game.cards });
  return (
    <RefusalNote refusal={refusing.refusal} voice={voice} heading={t(isRolledBack ? TEXT.rolledBack : TEXT.refused)} />
  );
}
