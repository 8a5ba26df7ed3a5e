import { WithMana } from '../../base/Mana.tsx';
import { useScene } from '../../base/scene.tsx';
import { msg } from '../../text/index.ts';
import { describePlan } from '../../text/payment.ts';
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
  const { activations = [], helpers = {} } = question.plan ?? {};
  const sources = [...activations, ...Object.values(helpers).flat()];
  return (
    <Row>
      {focus !== null &&
        manaAbilitiesAt(question, focus).map(({ source, ability }) => (
          <AnswerButton key={ability} answering={answering} value={{ do: 'activate', source, ability }}>
            <span>
              <WithMana>{abilityLabel(game, voice, source, ability)}</WithMana>
            </span>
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
      {question.plan && (
        <Hint>
          <WithMana>{t(TEXT.plan, { sources: describePlan(voice, question.plan) })}</WithMana>
        </Hint>
      )}
      {!question.plan && <Hint>{t(TEXT.noWay)}</Hint>}
    </Row>
  );
}
