import { useId, useState } from 'react';
import { useScene } from '../../base/scene.tsx';
import { keywordName, subjectOf } from '../../text/index.ts';
import { AnswerButton, type FormProps, Row } from './form.tsx';

const SUGGESTIONS = 8;

export function NameForm({ answering, question: { options } }: FormProps<'name'>) {
  const { game, voice } = useScene();
  const [text, setText] = useState('');
  const list = useId();
  const match = game.cards.find(text);
  const cardName = match.kind === 'found' ? (match.card.faces[match.face ?? 0]?.name ?? text) : text.trim();
  const name = options ? (options.find((each) => each.toLowerCase() === text.trim().toLowerCase()) ?? '') : cardName;
  if (options && options.length <= SUGGESTIONS)
    return (
      <Row>
        {options.map((option) => (
          <AnswerButton key={option} answering={answering} value={option}>
            {keywordName(voice.locale, option)}
          </AnswerButton>
        ))}
      </Row>
    );
  return (
    <Row>
      <input
        aria-label={subjectOf(voice, 'name')}
        list={list}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <datalist id={list}>
        {(options ?? game.cards.search(text, SUGGESTIONS)).map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
      <AnswerButton answering={answering} value={name} disabled={name === ''} />
    </Row>
  );
}
