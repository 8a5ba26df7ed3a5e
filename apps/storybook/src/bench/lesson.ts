import { chartOf, graphOf } from '@uhrwerk/ui/chart';
import { type StateText, stateText } from '@uhrwerk/ui/text';

/** The head of a page. A file of stories gives it as the parameter `lesson`. */
export interface Lesson extends StateText {
  readonly rule: string | null;
}

/** The debugger's own explanation of a state such as `casting.cost`, with the rule that its chart gives. */
export function lessonOf(id: string): Lesson {
  const chart = chartOf(id);
  const state = chart && graphOf(chart).states.find((candidate) => candidate.id === id);
  const text = stateText(id);
  if (!state || !text) throw new Error(`There is no lesson on ${id}`);
  return { ...text, rule: state.rule };
}
