import { Check, X } from 'lucide-react';
import { useTranslate } from '../base/locale.tsx';
import { CASTING_STATES, type CastingState, msg } from '../text/index.ts';
import type { Cast } from './cast.ts';
import { BAR_STATES, IDLE_REASONS, progressOf } from './progress.ts';
import styles from './StepBar.module.css';

const TEXT = {
  steps: msg('The eight steps', 'Die acht Schritte'),
  refused: msg('refused', 'abgelehnt'),
  cancelled: msg('cancelled', 'abgebrochen'),
};

interface Props {
  cast: Cast | null;
  /** The step whose panel is open. */
  selected?: CastingState;
  onSelect?: (state: CastingState) => void;
}

/** The eight steps and the ending, with how far a cast has come. */
export function StepBar({ cast, selected, onSelect }: Props) {
  const t = useTranslate();
  const stopped = cast?.refused?.refusal.code === 'cancelled' ? TEXT.cancelled : TEXT.refused;
  return (
    <ol className={styles.bar} aria-label={t(TEXT.steps)}>
      {BAR_STATES.map((state, index) => {
        const progress = progressOf(cast, state);
        const remark = progress === 'refused' ? stopped : progress === 'idle' && IDLE_REASONS[state];
        return (
          <li key={state} data-progress={progress} aria-current={cast?.current === state ? 'step' : undefined}>
            <button type="button" aria-pressed={state === selected} onClick={() => onSelect?.(state)}>
              <span className={styles.jewel}>
                {progress === 'refused' ? <X /> : state === 'cast' ? <Check /> : index + 1}
              </span>
              <span className={styles.name}>{t(CASTING_STATES[state].name)}</span>
              <small>{remark ? t(remark) : CASTING_STATES[state].rule}</small>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
