import { useState } from 'react';
import { keyed } from '../../base/keyed.ts';
import { Mana, WithMana } from '../../base/Mana.tsx';
import { Segmented } from '../../base/Segmented.tsx';
import { useScene } from '../../base/scene.tsx';
import { ANSWERS, describeWay } from '../../text/index.ts';
import { AnswerButton, type FormProps, Row } from './form.tsx';

export function SymbolsForm({ question, answering }: FormProps<'symbols'>) {
  const { voice } = useScene();
  const [chosen, choose] = useState(question.suggested ?? question.symbols.map(({ ways }) => ways[0] ?? ''));
  return (
    <Row>
      {keyed(question.symbols).map(([index, { symbol, ways }]) => (
        <Row key={index}>
          <Mana symbols={`{${symbol}}`} />
          <Segmented
            label={symbol}
            value={chosen[index] ?? ''}
            options={ways.map((way) => [way, <WithMana key={way}>{describeWay(voice, way)}</WithMana>])}
            onChange={(way) => choose(chosen.with(index, way))}
          />
        </Row>
      ))}
      <AnswerButton answering={answering} value={chosen} />
      <AnswerButton answering={answering} value={null}>
        {voice.t(ANSWERS.automatic)}
      </AnswerButton>
    </Row>
  );
}
