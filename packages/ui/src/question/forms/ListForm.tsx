import { keyed } from '../../base/keyed.ts';
import { Segmented } from '../../base/Segmented.tsx';
import { useScene } from '../../base/scene.tsx';
import { ANSWERS, describeRange, msg } from '../../text/index.ts';
import { answerOf, fits, listsOf } from '../pickers/lists.ts';
import { Candidates } from './Candidates.tsx';
import { AnswerButton, type FormProps, Hint, Row } from './form.tsx';

const TEXT = {
  slots: msg('Which target', 'Welches Ziel'),
  slot: msg('Target {n}', 'Ziel {n}'),
  count: msg('{n} chosen of {range}', '{n} gewählt von {range}'),
};

export function ListForm({ question, answering }: FormProps<'targets' | 'cards' | 'splice' | 'player'>) {
  const { voice } = useScene();
  const { t } = voice;
  const { selection, select } = answering;
  const lists = listsOf(question);
  const list = lists[selection.active];
  const chosen = selection.groups[selection.active] ?? [];
  const isComplete = lists.every((each, index) => fits(each, selection.groups[index]));
  const isOneClick = lists.every(({ min, max, candidates }) => min === 1 && max === 1 && candidates.length > 0);
  const isHopeless = lists.some(({ min, candidates }) => candidates.length < min);
  const isEmpty = selection.groups.flat().length === 0;
  return (
    <>
      <Row>
        {lists.length > 1 && (
          <Segmented
            label={t(TEXT.slots)}
            value={selection.active}
            options={keyed(lists).map(([index]) => [
              index,
              voice.names(selection.groups[index] ?? []) || t(TEXT.slot, { n: index + 1 }),
            ])}
            onChange={(active) => select({ ...selection, active })}
          />
        )}
        <Candidates ids={list?.candidates ?? []} />
      </Row>
      {!isOneClick && (
        <Row>
          <AnswerButton
            answering={answering}
            value={answerOf(question, selection)}
            disabled={!isComplete && !isHopeless}
          >
            {isEmpty && (isComplete || isHopeless) ? t(ANSWERS.none) : undefined}
          </AnswerButton>
          {list && <Hint>{t(TEXT.count, { n: chosen.length, range: describeRange(voice, list) })}</Hint>}
          {question.kind === 'cards' && question.ordered && <Hint>{chosen.map(voice.name).join(' → ')}</Hint>}
        </Row>
      )}
    </>
  );
}
