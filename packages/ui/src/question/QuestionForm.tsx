import type { QuestionKind } from '@uhrwerk/engine';
import type { ComponentType } from 'react';
import { AdditionalCostsForm } from './forms/AdditionalCostsForm.tsx';
import { CombatForm } from './forms/CombatForm.tsx';
import type { FormProps } from './forms/form.tsx';
import { ListForm } from './forms/ListForm.tsx';
import { ManaForm } from './forms/ManaForm.tsx';
import { ModesForm } from './forms/ModesForm.tsx';
import { NameForm } from './forms/NameForm.tsx';
import { NumberForm } from './forms/NumberForm.tsx';
import { OneOfForm } from './forms/OneOfForm.tsx';
import { OrderForm } from './forms/OrderForm.tsx';
import { PayForm } from './forms/PayForm.tsx';
import { PriorityForm } from './forms/PriorityForm.tsx';
import { SharesForm } from './forms/SharesForm.tsx';
import { SymbolsForm } from './forms/SymbolsForm.tsx';

const FORMS: { [Kind in Exclude<QuestionKind, 'paperTurn'>]: ComponentType<FormProps<Kind>> } = {
  priority: PriorityForm,
  alternative: OneOfForm,
  modes: ModesForm,
  with: AdditionalCostsForm,
  splice: ListForm,
  x: NumberForm,
  symbols: SymbolsForm,
  targets: ListForm,
  divide: SharesForm,
  mana: ManaForm,
  pay: PayForm,
  may: OneOfForm,
  cards: ListForm,
  addMana: OneOfForm,
  color: OneOfForm,
  name: NameForm,
  number: NumberForm,
  player: ListForm,
  order: OrderForm,
  attackers: CombatForm,
  blockers: CombatForm,
  assign: SharesForm,
  mulligan: OneOfForm,
  reverse: OneOfForm,
  roll: OneOfForm,
  dice: NumberForm,
  flip: OneOfForm,
};

/** The controls that answer a question. Give it a new `key` with each question. */
export function QuestionForm({ question, answering }: FormProps<QuestionKind>) {
  if (question.kind === 'paperTurn') return null;
  const Form = FORMS[question.kind] as ComponentType<FormProps<QuestionKind>>;
  return <Form question={question} answering={answering} />;
}
