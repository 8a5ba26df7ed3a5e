import type { Prediction } from '@uhrwerk/scenario/run';
import { Check, X } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { WithMana } from '../base/Mana.tsx';
import { useShell } from '../debugger/shell.ts';
import { endOf } from '../session/timeline.ts';
import { hasNewMoves } from '../storage/autosave.ts';
import { msg } from '../text/index.ts';
import styles from './learn.module.css';

const TEXT = {
  predict: msg('Predict', 'Dein Tipp'),
  step: msg('Now step through with “Next” to see.', 'Geh jetzt mit „Weiter“ durch und sieh nach.'),
  reveal: msg('Show the answer', 'Antwort zeigen'),
  right: msg('Right.', 'Richtig.'),
  wrong: msg('Not so. The answer is:', 'Leider nicht. Richtig ist:'),
  answer: msg('The answer is:', 'Richtig ist:'),
};

interface Props {
  prediction: Prediction;
  /** The explanation, which comes with the answer. */
  children: ReactNode;
}

/** Asks first, and tells once the script has been stepped through to its end. */
export default function Predicting({ prediction, children }: Props) {
  const { session } = useShell();
  useSyncExternalStore(session.subscribe, session.view);
  const [isTold, setTold] = useState(false);
  const isOwnGame = hasNewMoves(session);
  if (!isTold && session.isAtTip && !isOwnGame && session.timeline.line.length > 1) setTold(true);
  const isPredicting = !isTold && !isOwnGame;
  useLayoutEffect(() => {
    document.body.toggleAttribute('data-predicting', isPredicting);
    return () => document.body.removeAttribute('data-predicting');
  }, [isPredicting]);
  function reveal() {
    setTold(true);
    if (!isOwnGame) session.goTo(endOf(session.timeline.tip));
  }
  return (
    <>
      <Guess prediction={prediction} isTold={isTold} onReveal={reveal} />
      {isTold && children}
    </>
  );
}

export function Guess({
  prediction,
  isTold,
  onReveal,
}: {
  prediction: Prediction;
  isTold: boolean;
  onReveal: () => void;
}) {
  const t = useTranslate();
  const [guess, setGuess] = useState<number | null>(null);
  const { question, right, wrong } = prediction;
  // In the order of the alphabet, which gives nothing away. The right one is number 0 in every language.
  const options = [...[right, ...wrong].entries()].sort(([, a], [, b]) => a.localeCompare(b, 'en', { numeric: true }));
  const verdict = guess === null ? TEXT.answer : guess === 0 ? TEXT.right : TEXT.wrong;
  return (
    <fieldset className={styles.guess} aria-label={t(TEXT.predict)}>
      <p>
        <b>{t(TEXT.predict)}</b> <WithMana>{question}</WithMana>
      </p>
      {!isTold && (
        <div>
          {options.map(([index, option]) => (
            <Button key={index} aria-pressed={index === guess} onClick={() => setGuess(index)}>
              <span>
                <WithMana>{option}</WithMana>
              </span>
            </Button>
          ))}
          <Button tone="quiet" onClick={onReveal}>
            {t(TEXT.reveal)}
          </Button>
        </div>
      )}
      <p role="status" data-right={isTold && guess !== null ? guess === 0 : undefined}>
        {isTold ? (
          <>
            {guess !== null && (guess === 0 ? <Check /> : <X />)} {t(verdict)} <WithMana>{right}</WithMana>
          </>
        ) : (
          guess !== null && t(TEXT.step)
        )}
      </p>
    </fieldset>
  );
}
