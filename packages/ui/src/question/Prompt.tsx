import type { Question } from '@uhrwerk/engine';
import { Button } from '../base/Button.tsx';
import { WithMana } from '../base/Mana.tsx';
import { useScene } from '../base/scene.tsx';
import { describeQuestion, msg } from '../text/index.ts';
import { WhyNotNote } from '../why/WhyNotNote.tsx';
import { ComingPayment } from './ComingPayment.tsx';
import styles from './Prompt.module.css';
import { QuestionForm } from './QuestionForm.tsx';
import type { Answering } from './useAnswering.ts';

export const CANCEL = msg('Cancel', 'Abbrechen');
const TEXT = { whyNot: msg('Why not?', 'Warum nicht?'), anyway: msg('Try it anyway', 'Trotzdem versuchen') };

/** The pending question in a sentence, with the controls that answer it. Give it a new `key` with each question. */
export function Prompt({ question, answering }: { question: Question; answering: Answering }) {
  const { game, voice } = useScene();
  const { t } = voice;
  const { whyNot, send } = answering;
  const attempt = whyNot?.attempt;
  return (
    <>
      <div className={styles.head}>
        <p className={styles.sentence}>
          <WithMana>{describeQuestion(voice, question)}</WithMana>
        </p>
        {game.position.startsWith('casting.') && <Button onClick={() => send({ type: 'cancel' })}>{t(CANCEL)}</Button>}
      </div>
      {whyNot && (
        <WhyNotNote whyNot={whyNot} heading={t(TEXT.whyNot)}>
          {attempt && (
            <button type="button" onClick={() => send(attempt)}>
              {t(TEXT.anyway)}
            </button>
          )}
        </WhyNotNote>
      )}
      <QuestionForm question={question} answering={answering} />
      {question.kind !== 'x' && <ComingPayment question={question} answering={answering} />}
    </>
  );
}
