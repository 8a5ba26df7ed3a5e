import { Button } from '../../base/Button.tsx';
import { useScene } from '../../base/scene.tsx';
import { msg } from '../../text/index.ts';
import { declarationOf, opponentsOf } from '../pickers/combat.ts';
import { answering as answerWith, NOTHING } from '../pickers/picker.ts';
import { Candidates } from './Candidates.tsx';
import { type FormProps, Hint, Row } from './form.tsx';

const TEXT = {
  attackers: msg(
    '{n, plural, =0 {Don’t attack} other {Attack with #}}',
    '{n, plural, =0 {Nicht angreifen} other {Mit # angreifen}}',
  ),
  blockers: msg(
    '{n, plural, =0 {Don’t block} other {Block with #}}',
    '{n, plural, =0 {Nicht blocken} other {Mit # blocken}}',
  ),
  all: msg('Choose all', 'Alle wählen'),
  which: msg('Click the creatures on the table.', 'Klicke die Kreaturen auf dem Tisch an.'),
  whom: msg('{creature} against:', '{creature} gegen:'),
};

export function CombatForm({ question, answering }: FormProps<'attackers' | 'blockers'>) {
  const { t, name } = useScene().voice;
  const { selection, select, submit } = answering;
  const opponents = opponentsOf(question);
  const isAllAlike =
    question.kind === 'attackers' && opponents.size > 1 && [...opponents.values()].every(({ length }) => length === 1);
  const chooseAll = () =>
    select({ ...NOTHING, groups: [...opponents].map(([creature, targets]) => [creature, ...targets]) });
  if (selection.focus !== null) {
    return (
      <Row>
        {t(TEXT.whom, { creature: name(selection.focus) })}
        <Candidates ids={opponents.get(selection.focus) ?? []} />
      </Row>
    );
  }
  return (
    <Row>
      <Button tone="primary" onClick={() => submit(answerWith(declarationOf(question, selection)))}>
        {t(TEXT[question.kind], { n: new Set(selection.groups.map(([creature]) => creature)).size })}
      </Button>
      {isAllAlike && <Button onClick={chooseAll}>{t(TEXT.all)}</Button>}
      <Hint>{t(TEXT.which)}</Hint>
    </Row>
  );
}
