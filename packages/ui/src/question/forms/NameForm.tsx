import { useId, useState } from 'react';
import { useScene } from '../../base/scene.tsx';
import { subjectOf } from '../../text/index.ts';
import { AnswerButton, type FormProps, Row } from './form.tsx';

const SUGGESTIONS = 8;

export function NameForm({ answering }: FormProps<'name'>) {
  const { game, voice } = useScene();
  const [text, setText] = useState('');
  const list = useId();
  const match = game.cards.find(text);
  const name = match.kind === 'found' ? (match.card.faces[match.face ?? 0]?.name ?? text) : text.trim();
  return (
    <Row>
      <input
        aria-label={subjectOf(voice, 'name')}
        list={list}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <datalist id={list}>
        {game.cards.search(text, SUGGESTIONS).map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
      <AnswerButton answering={answering} value={name} disabled={name === ''} />
    </Row>
  );
}
