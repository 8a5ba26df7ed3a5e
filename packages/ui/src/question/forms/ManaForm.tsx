import { WithMana } from '../../base/Mana.tsx';
import { useScene } from '../../base/scene.tsx';
import { msg } from '../../text/index.ts';
import { manaAbilitiesAt } from '../pickers/actions.ts';
import { abilityLabel } from './action-labels.ts';
import { AnswerButton, type FormProps, Hint, Row } from './form.tsx';

const TEXT = {
  auto: msg('Find the mana', 'Mana finden'),
  done: msg('On to payment', 'Weiter zum Bezahlen'),
  plan: msg('Would use: {sources}', 'Würde nutzen: {sources}'),
  noWay: msg('No way to pay it is left.', 'Es bleibt kein Weg, das zu bezahlen.'),
};

export function ManaForm({ question, answering }: FormProps<'mana'>) {
  const { game, voice } = useScene();
  const { t } = voice;
  const { focus } = answering.selection;
  const sources = question.plan?.activations.map(({ source }) => source) ?? [];
  return (
    <Row>
      {focus !== null &&
        manaAbilitiesAt(question, focus).map(({ source, ability }) => (
          <AnswerButton key={ability} answering={answering} value={{ do: 'activate', source, ability }}>
            <WithMana>{abilityLabel(game, voice, source, ability)}</WithMana>
          </AnswerButton>
        ))}
      {sources.length > 0 && (
        <AnswerButton answering={answering} tone="primary" value={{ do: 'auto' }}>
          {t(TEXT.auto)}
        </AnswerButton>
      )}
      <AnswerButton answering={answering} tone={sources.length > 0 ? 'plain' : 'primary'} value={{ do: 'done' }}>
        {t(TEXT.done)}
      </AnswerButton>
      {sources.length > 0 && <Hint>{t(TEXT.plan, { sources: voice.names(sources) })}</Hint>}
      {!question.plan && <Hint>{t(TEXT.noWay)}</Hint>}
    </Row>
  );
}
