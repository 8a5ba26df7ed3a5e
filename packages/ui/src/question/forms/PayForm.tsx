import { keyed } from '../../base/keyed.ts';
import { WithMana } from '../../base/Mana.tsx';
import { useScene } from '../../base/scene.tsx';
import { describeCost, msg } from '../../text/index.ts';
import { fits } from '../pickers/lists.ts';
import { Candidates } from './Candidates.tsx';
import { AnswerButton, type FormProps, Row } from './form.tsx';

const PAY_ALL = msg('Pay the rest', 'Den Rest bezahlen');

/** A button for each component, which pays it whole with what has been chosen for it. */
export function PayForm({ question: { components }, answering }: FormProps<'pay'>) {
  const { voice } = useScene();
  return (
    <>
      <Row>
        <AnswerButton answering={answering} tone="primary" value="auto">
          {voice.t(PAY_ALL)}
        </AnswerButton>
        {keyed(components).map(([component, option]) => {
          const objects = answering.selection.groups[component] ?? [];
          return (
            <AnswerButton
              key={component}
              answering={answering}
              value={{ component, objects }}
              disabled={!fits(option, objects)}
            >
              <WithMana>
                {describeCost(voice, option.component) + (objects.length > 0 ? ` (${objects.length})` : '')}
              </WithMana>
            </AnswerButton>
          );
        })}
      </Row>
      <Row>
        <Candidates ids={[...new Set(components.flatMap(({ candidates }) => candidates))]} />
      </Row>
    </>
  );
}
