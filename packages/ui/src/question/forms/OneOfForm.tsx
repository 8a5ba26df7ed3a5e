import { type Answer, characteristicsOf, type Game, type Question } from '@uhrwerk/engine';
import { WithMana } from '../../base/Mana.tsx';
import { useScene } from '../../base/scene.tsx';
import { describeAnswer, describeCosts, msg, type Voice } from '../../text/index.ts';
import { AnswerButton, type FormProps, Row } from './form.tsx';

type Kind = 'alternative' | 'addMana' | 'color' | 'may' | 'mulligan' | 'reverse' | 'flip' | 'roll';

const TEXT = { keep: msg('Keep', 'Behalten'), mulligan: msg('Mulligan', 'Mulligan') };

/** A button for each possible answer. */
export function OneOfForm({ question, answering }: FormProps<Kind>) {
  const { game, voice } = useScene();
  return (
    <Row>
      {optionsOf(question).map((option) => (
        <AnswerButton key={String(option)} answering={answering} value={option}>
          <WithMana>{labelOf(game, voice, question, option)}</WithMana>
        </AnswerButton>
      ))}
    </Row>
  );
}

function optionsOf(question: Question<Kind>): readonly Answer<Kind>[] {
  if ('options' in question) return question.options;
  if (question.kind === 'roll') return ['left', 'right'];
  return question.kind === 'mulligan' ? [false, true] : [true, false];
}

function labelOf(game: Game, voice: Voice, question: Question<Kind>, option: Answer<Kind>): string {
  if (question.kind === 'mulligan') return voice.t(option ? TEXT.mulligan : TEXT.keep);
  const label = describeAnswer(voice, question, option);
  if (question.kind === 'color') return `{${option}} ${label}`;
  if (question.kind !== 'alternative' || question.source === null) return label;
  const { manaCost, abilities } = characteristicsOf(game, question.source);
  if (option === null) return `${label} ${manaCost ?? ''}`;
  const ability = abilities.find(
    (each) => each.kind === 'alternativeCost' && (each.keyword ?? 'alternative') === option,
  );
  return ability?.kind === 'alternativeCost' ? `${label} ${describeCosts(voice, ability.cost)}` : label;
}
