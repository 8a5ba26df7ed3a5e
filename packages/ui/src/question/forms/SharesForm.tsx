import { useState } from 'react';
import { keyed } from '../../base/keyed.ts';
import { useScene } from '../../base/scene.tsx';
import { msg } from '../../text/index.ts';
import { AnswerButton, type FormProps, Hint, Row, Stepper } from './form.tsx';

const TEXT = {
  lethal: msg('{n} is lethal', '{n} ist tödlich'),
  sum: msg('{sum} of {total}', '{sum} von {total}'),
};

/** Shares out a spell's damage or counters, or a creature's combat damage. */
export function SharesForm({ question, answering }: FormProps<'divide' | 'assign'>) {
  const { t, name } = useScene().voice;
  const [shares, setShares] = useState(question.suggested);
  const { total } = question;
  const recipients =
    question.kind === 'assign' ? question.recipients : question.targets.map((id) => ({ id, lethal: null }));
  const sum = shares.reduce((a, b) => a + b, 0);
  return (
    <>
      <Row>
        {keyed(recipients).map(([index, { id, lethal }]) => (
          <Row key={index}>
            {name(id)}
            {lethal !== null && <Hint>({t(TEXT.lethal, { n: lethal })})</Hint>}
            <Stepper
              label={name(id)}
              value={shares[index] ?? 0}
              max={total}
              onChange={(share) => setShares(shares.with(index, share))}
            />
          </Row>
        ))}
      </Row>
      <Row>
        <AnswerButton answering={answering} value={shares} disabled={sum !== total} />
        <Hint>{t(TEXT.sum, { sum, total })}</Hint>
      </Row>
    </>
  );
}
