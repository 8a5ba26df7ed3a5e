import { type ReactNode, useEffect, useRef } from 'react';
import { useScene } from '../base/scene.tsx';
import { RefusalNote } from '../casting/RefusalNote.tsx';
import { Sentences } from '../casting/Sentences.tsx';
import promptStyles from '../question/Prompt.module.css';
import type { Moment } from '../session/moment.ts';
import type { Replay } from '../session/replay.ts';
import { type Depth, stretchTo } from '../session/stops.ts';
import { describeResult, msg, stateName, voiceOf } from '../text/index.ts';
import { actionLabel } from '../timeline/labels.ts';
import { narrate } from '../timeline/narrate.ts';
import { Transport } from '../timeline/Transport.tsx';
import styles from './Dock.module.css';

const TEXT = {
  question: msg('Question', 'Frage'),
  refused: msg('Refused.', 'Abgelehnt.'),
  rolledBack: msg('Rolled back.', 'Zurückgenommen.'),
};

interface Props {
  replay: Replay;
  moment: Moment;
  depth: Depth;
  /** The question that a person is asked. Without one the dock tells what has just happened. */
  prompt?: ReactNode;
  /** Stands beside what is told. */
  aside?: ReactNode;
  /** Stands beside the stepping buttons. */
  controls?: ReactNode;
  children?: ReactNode;
}

/** The one place where the game speaks, above the stepping buttons. */
export function Dock({ replay, moment, depth, prompt, aside, controls, children }: Props) {
  const { voice } = useScene();
  const { result } = moment.game.state;
  const body = useFocusRefuge<HTMLDivElement>();
  return (
    <section className={styles.dock} aria-label={voice.t(TEXT.question)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div ref={body} className={styles.body} aria-live="polite" tabIndex={0}>
        {result && <p className={promptStyles.sentence}>{describeResult(voice, result)}</p>}
        {!prompt && !result && <Narration replay={replay} moment={moment} depth={depth} aside={aside} />}
        <LatestRefusal moment={moment} />
        {prompt}
        {children}
      </div>
      <div className={styles.controls}>
        <Transport replay={replay} cursor={moment.cursor} depth={depth} />
        {controls}
      </div>
    </section>
  );
}

/** A card that is cast, or a button that has answered, is gone. The keyboard's focus then comes here, to the next question. */
function useFocusRefuge<Element extends HTMLElement>() {
  const refuge = useRef<Element>(null);
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => {
      if (key === 'Enter' || key === ' ')
        setTimeout(() => document.activeElement === document.body && refuge.current?.focus());
    };
    const listening = new AbortController();
    for (const type of ['keydown', 'keyup'] as const) addEventListener(type, onKey, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return refuge;
}

function Narration({ replay: { timeline, cards }, moment: { cursor, game, question }, depth, aside }: Props) {
  const { locale } = useScene().voice;
  const action = actionLabel(locale, cards, timeline.actionAt(cursor.move.action));
  return (
    <>
      <div className={promptStyles.head}>
        <p className={promptStyles.sentence}>{question ? action : `${action} · ${stateName(locale, game.position)}`}</p>
        {aside}
      </div>
      <Sentences>{narrate(locale, cards, stretchTo(timeline.line, cursor, depth))}</Sentences>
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
