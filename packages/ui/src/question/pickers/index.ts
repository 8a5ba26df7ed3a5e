import type { Question } from '@uhrwerk/engine';
import { manaPicker, priorityPicker } from './actions.ts';
import { combatPicker } from './combat.ts';
import { listPicker } from './lists.ts';
import type { Picker, PickerContext } from './picker.ts';

/** `null` for a question that is not answered on the table. */
export function pickerFor(question: Question, context: PickerContext): Picker | null {
  switch (question.kind) {
    case 'priority':
      return priorityPicker(question, context);
    case 'mana':
      return manaPicker(question, context);
    case 'attackers':
    case 'blockers':
      return combatPicker(question, context);
    case 'targets':
    case 'cards':
    case 'splice':
    case 'player':
    case 'pay':
      return listPicker(question, context);
    default:
      return null;
  }
}
