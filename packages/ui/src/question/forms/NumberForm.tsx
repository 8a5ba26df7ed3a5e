import { type Face, type Game, objectAt, type Question } from '@uhrwerk/engine';
import { useState } from 'react';
import { useScene } from '../../base/scene.tsx';
import { msg, subjectOf } from '../../text/index.ts';
import { ComingPayment } from '../ComingPayment.tsx';
import { AnswerButton, type FormProps, Hint, Row, Stepper } from './form.tsx';

const AFFORDABLE = msg('Your mana reaches to {n}.', 'Dein Mana reicht bis {n}.');

export function NumberForm({ question, answering }: FormProps<'x' | 'number' | 'dice'>) {
  const { game, voice } = useScene();
  const [value, setValue] = useState(question.suggested);
  const faces = question.kind === 'number' ? facesToChoose(game, question) : [];
  if (faces.length > 0)
    return (
      <Row>
        {faces.map(({ name }, index) => (
          <AnswerButton key={name} answering={answering} value={index + 1}>
            {voice.cardName(name)}
          </AnswerButton>
        ))}
      </Row>
    );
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

/** The engine asks for a card's face, or a Room's door, by its number. */
function facesToChoose(game: Game, { source, min, max }: Question<'number'>): readonly Face[] {
  const faces = (source !== null && game.cards.get(objectAt(game, source).card ?? '')?.faces) || [];
  return min === 1 && max > 1 && max === faces.length ? faces : [];
}
