import type { ReactNode } from 'react';
import { useLocale, useTranslate } from '../../base/locale.tsx';
import { Rule } from '../../base/Rule.tsx';
import { CASTING_STATES, type CastingState, capitalized, msg, type Voice, voiceOf } from '../../text/index.ts';
import type { Cast, Visit } from '../cast.ts';
import { IDLE_REASONS, progressOf } from '../progress.ts';
import { RefusalNote } from '../RefusalNote.tsx';
import styles from './StepFrame.module.css';

export const WHY_HERE = msg('Why here?', 'Warum hier?');
const TEXT = {
  noCast: msg('Cast a spell to see this step at work.', 'Wirke einen Zauberspruch, um diesen Schritt zu sehen.'),
  ahead: msg('Not reached.', 'Nicht erreicht.'),
  asking: msg('Waiting for the player.', 'Wartet auf den Spieler.'),
};

export interface StepProps {
  cast: Cast | null;
}

interface Props extends StepProps {
  state: CastingState;
  /** What the step has done. It is asked for only if there is something. */
  children: (step: Visit & { cast: Cast; voice: Voice }) => ReactNode;
}

/** A step's lesson, beside what the step did in this cast. */
export function StepFrame({ cast, state, children }: Props) {
  const t = useTranslate();
  const { name, rule, what, why } = CASTING_STATES[state];
  return (
    <div className={styles.frame}>
      <div className={styles.lesson}>
        <h3>
          {t(name)} <Rule rule={rule} />
        </h3>
        <p>{t(what)}</p>
        <p>
          <b>{t(WHY_HERE)}</b> {t(why)}
        </p>
      </div>
      <div className={styles.work}>
        <Work cast={cast} state={state}>
          {children}
        </Work>
      </div>
    </div>
  );
}

function Work({ cast, state, children }: Props) {
  const t = useTranslate();
  const locale = useLocale();
  const visit = cast?.visits[state];
  const progress = progressOf(cast, state);
  const idleReason = progress === 'idle' && IDLE_REASONS[state];
  if (idleReason) return <p className={styles.quiet}>{capitalized(t(idleReason))}.</p>;
  if (!cast || !visit) return <p className={styles.quiet}>{t(cast ? TEXT.ahead : TEXT.noCast)}</p>;
  const voice = voiceOf(locale, visit.game);
  return (
    <>
      {children({ ...visit, cast, voice })}
      {cast.refused?.state === state && <RefusalNote refusal={cast.refused.refusal} voice={voice} />}
      {visit.asking && !cast.refused && <p className={styles.quiet}>{t(TEXT.asking)}</p>}
    </>
  );
}
