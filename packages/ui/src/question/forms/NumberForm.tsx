import { useState } from 'react';
import { useScene } from '../../base/scene.tsx';
import { msg, subjectOf } from '../../text/index.ts';
import { ComingPayment } from '../ComingPayment.tsx';
import { AnswerButton, type FormProps, Hint, Row, Stepper } from './form.tsx';

const AFFORDABLE = msg('Your mana reaches to {n}.', 'Dein Mana reicht bis {n}.');

export function NumberForm({ question, answering }: FormProps<'x' | 'number' | 'dice'>) {
  const { voice } = useScene();
  const [value, setValue] = useState(question.suggested);
  return (
    <>
      <Row>
        <Stepper
          label={subjectOf(voice, question.kind)}
          value={value}
          min={question.min}
          max={question.max}
          onChange={setValue}
        />
        <AnswerButton answering={answering} value={value} />
        {question.kind === 'x' && <Hint>{voice.t(AFFORDABLE, { n: question.affordable })}</Hint>}
      </Row>
      {question.kind === 'x' && <ComingPayment question={question} answering={answering} value={value} />}
    </>
  );
}
