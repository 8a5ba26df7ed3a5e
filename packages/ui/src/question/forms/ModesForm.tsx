import { characteristicsOf } from '@uhrwerk/engine';
import { useState } from 'react';
import { Button } from '../../base/Button.tsx';
import { WithMana } from '../../base/Mana.tsx';
import { useScene } from '../../base/scene.tsx';
import { modeTexts } from '../../card/frame.ts';
import { ANSWERS, msg } from '../../text/index.ts';
import { fits } from '../pickers/lists.ts';
import { AnswerButton, type FormProps, Hint, Row, Stepper } from './form.tsx';

const NO_TARGET = msg('no legal target', 'kein legales Ziel');

export function ModesForm({ question, answering }: FormProps<'modes'>) {
  const { game, voice } = useScene();
  const [counts, setCounts] = useState<number[]>(Array(question.count).fill(0));
  const texts =
    question.source === null ? [] : modeTexts(voice.locale, game.cards, characteristicsOf(game, question.source));
  const chosen = counts.flatMap((count, mode) => Array<number>(count).fill(mode));
  return (
    <>
      {[...counts.entries()].map(([mode, count]) => {
        const text = texts[mode] ?? voice.t(ANSWERS.mode, { n: mode + 1 });
        const label = (
          <span>
            <WithMana>{text}</WithMana> {!question.legal.includes(mode) && <Hint>({voice.t(NO_TARGET)})</Hint>}
          </span>
        );
        const set = (value: number) => setCounts(counts.with(mode, value));
        if (question.max === 1)
          return (
            <Row key={mode}>
              <AnswerButton answering={answering} value={[mode]}>
                {label}
              </AnswerButton>
            </Row>
          );
        if (question.repeat)
          return (
            <Row key={mode}>
              <Stepper label={text} value={count} max={question.max} onChange={set} />
              {label}
            </Row>
          );
        return (
          <Row key={mode}>
            <Button aria-pressed={count > 0} onClick={() => set(1 - count)}>
              {label}
            </Button>
          </Row>
        );
      })}
      {(question.max > 1 || question.min === 0) && (
        <Row>
          <AnswerButton answering={answering} value={chosen} disabled={!fits(question, chosen)} />
        </Row>
      )}
    </>
  );
}
