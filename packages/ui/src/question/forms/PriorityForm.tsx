import { objectAt } from '@uhrwerk/engine';
import { isOffered } from '@uhrwerk/engine/explain';
import { Button } from '../../base/Button.tsx';
import { WithMana } from '../../base/Mana.tsx';
import { useScene } from '../../base/scene.tsx';
import { untilAllResolved, untilNextStep, untilNextTurn, untilResolved } from '../../session/passing.ts';
import { msg } from '../../text/index.ts';
import { actionsOf } from '../pickers/actions.ts';
import { NOTHING } from '../pickers/picker.ts';
import { actionLabel } from './action-labels.ts';
import styles from './form.module.css';
import { type FormProps, Hint, Row } from './form.tsx';

const TEXT = {
  pass: msg('Pass', 'Passen'),
  resolve: msg('Resolve', 'Verrechnen'),
  all: msg('Empty the stack', 'Stapel leeren'),
  nextStep: msg('Move on', 'Weitergehen'),
  nextTurn: msg('End the turn', 'Zug beenden'),
  back: msg('Back', 'Zurück'),
  hint: msg('Or click a card to play it.', 'Oder klicke eine Karte an.'),
};

export function PriorityForm({
  question,
  answering: { selection, select, send, attempt, passWhile },
}: FormProps<'priority'>) {
  const { game, voice } = useScene();
  const { t } = voice;
  if (selection.focus !== null) {
    const labelled = actionsOf(game, selection.focus)
      .map((action) => ({ action, label: actionLabel(game, voice, action), isLegal: isOffered(question, action) }))
      .sort((a, b) => Number(b.isLegal) - Number(a.isLegal));
    return (
      <Row>
        {labelled.map(({ action, label, isLegal }) => (
          <Button key={label} tone={isLegal ? 'primary' : 'plain'} onClick={() => attempt(action)}>
            <span>
              <WithMana>{label}</WithMana>
            </span>
          </Button>
        ))}
        <Button tone="quiet" onClick={() => select(NOTHING)}>
          {t(TEXT.back)}
        </Button>
      </Row>
    );
  }
  const { stack } = game.state;
  const isStackEmpty = stack.length === 0;
  const mayTakeSeveral = stack.length > 1 || stack.some((id) => objectAt(game, id).kind === 'ability');
  return (
    <Row>
      <Button onClick={() => send({ type: 'pass' })}>{t(TEXT.pass)}</Button>
      <Button onClick={() => passWhile(isStackEmpty ? untilNextStep(game) : untilResolved(game))}>
        {t(isStackEmpty ? TEXT.nextStep : TEXT.resolve)}
      </Button>
      {mayTakeSeveral && <Button onClick={() => passWhile(untilAllResolved)}>{t(TEXT.all)}</Button>}
      {isStackEmpty && <Button onClick={() => passWhile(untilNextTurn(game))}>{t(TEXT.nextTurn)}</Button>}
      <span className={styles.roomy}>
        <Hint>{t(TEXT.hint)}</Hint>
      </span>
    </Row>
  );
}
