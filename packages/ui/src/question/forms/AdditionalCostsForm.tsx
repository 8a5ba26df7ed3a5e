import { useState } from 'react';
import { Button } from '../../base/Button.tsx';
import { WithMana } from '../../base/Mana.tsx';
import { useScene } from '../../base/scene.tsx';
import { ANSWERS, describeCosts, keywordName } from '../../text/index.ts';
import { AnswerButton, type FormProps, Row, Stepper } from './form.tsx';

const MOST_REPEATS = 99;

export function AdditionalCostsForm({ question: { options }, answering }: FormProps<'with'>) {
  const { voice } = useScene();
  const [counts, setCounts] = useState<Record<string, number>>({});
  const chosen = options.flatMap(({ keyword }) => Array<string>(counts[keyword] ?? 0).fill(keyword));
  return (
    <Row>
      {options.map(({ keyword, cost, repeatable }) => {
        const name = keywordName(voice.locale, keyword);
        const label = <WithMana>{`${name}: ${describeCosts(voice, cost)}`}</WithMana>;
        const count = counts[keyword] ?? 0;
        const set = (value: number) => setCounts({ ...counts, [keyword]: value });
        if (repeatable)
          return (
            <Row key={keyword}>
              {label}
              <Stepper label={name} value={count} max={MOST_REPEATS} onChange={set} />
            </Row>
          );
        if (options.length === 1)
          return (
            <AnswerButton key={keyword} answering={answering} value={[keyword]}>
              {label}
            </AnswerButton>
          );
        return (
          <Button key={keyword} aria-pressed={count > 0} onClick={() => set(1 - count)}>
            {label}
          </Button>
        );
      })}
      <AnswerButton answering={answering} value={chosen}>
        {chosen.length === 0 ? voice.t(ANSWERS.none) : undefined}
      </AnswerButton>
    </Row>
  );
}
