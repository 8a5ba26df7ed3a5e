import type { Answer, Bounds, EntityId, Question } from '@uhrwerk/engine';
import { targetObstacle } from '@uhrwerk/engine/explain';
import { answering, marksOf, notOffered, type Picker, type PickerContext, type Selection } from './picker.ts';

export interface List extends Bounds {
  readonly candidates: readonly EntityId[];
}

export type ListQuestion = Question<'targets' | 'cards' | 'splice' | 'player' | 'pay'>;

export function listsOf(question: ListQuestion): readonly List[] {
  switch (question.kind) {
    case 'targets':
      return question.slots;
    case 'pay':
      return question.components;
    case 'cards':
      return [question];
    case 'splice':
      return [{ candidates: question.candidates, min: 0, max: question.candidates.length }];
    case 'player':
      return [{ candidates: question.options, min: 1, max: 1 }];
  }
}

export function answerOf(question: ListQuestion, { groups, active }: Selection): Answer {
  const chosen = groups[active] ?? [];
  switch (question.kind) {
    case 'targets':
      return question.slots.map((_, slot) => groups[slot] ?? []);
    case 'pay':
      return { component: active, objects: chosen };
    case 'player':
      return chosen[0] ?? question.suggested;
    default:
      return chosen;
  }
}

export const fits = ({ min, max }: Bounds, chosen: readonly unknown[] = []): boolean =>
  chosen.length >= min && chosen.length <= max;

/** Chooses players and objects into one or more lists. An answer that leaves nothing open is sent at once. */
export function listPicker(question: ListQuestion, { game, tryOut }: PickerContext): Picker {
  const lists = listsOf(question);
  const isPayment = question.kind === 'pay';
  const withGroup = (selection: Selection, active: number, group: readonly EntityId[]): Selection => ({
    ...selection,
    active,
    groups: lists.map((_, index) => (index === active ? group : (selection.groups[index] ?? []))),
  });

  function whyNot(selection: Selection, id: EntityId) {
    if (question.kind !== 'targets') return { refusal: notOffered(id) };
    const rest = question.suggested[selection.active]?.slice(1) ?? [];
    const attempt = answering(question.suggested.with(selection.active, [id, ...rest]));
    const obstacle = question.source !== null && targetObstacle(game, question.source, selection.active, id);
    return { ...(obstacle || { refusal: tryOut(attempt) ?? notOffered(id) }), attempt };
  }

  return {
    marks: ({ groups, active }) =>
      marksOf(
        isPayment ? lists.flatMap(({ candidates }) => candidates) : (lists[active]?.candidates ?? []),
        groups[active],
      ),

    click(selection, id) {
      const takes = (list: List | undefined) => list?.candidates.includes(id);
      const active = isPayment && !takes(lists[selection.active]) ? lists.findIndex(takes) : selection.active;
      const list = lists[active];
      if (!list || !takes(list)) return { whyNot: whyNot(selection, id) };
      const chosen = selection.groups[active] ?? [];
      if (chosen.includes(id))
        return {
          select: withGroup(
            selection,
            active,
            chosen.filter((other) => other !== id),
          ),
        };

      const next = withGroup(selection, active, [...chosen, id].slice(-list.max));
      const isFull = (each: List, index: number) => next.groups[index]?.length === each.max;
      if (!isFull(list, active)) return { select: next };
      const stillOpen = isPayment ? -1 : lists.findIndex((each, index) => !isFull(each, index));
      if (stillOpen >= 0) return { select: { ...next, active: stillOpen } };
      return list.max === 1 ? { send: answering(answerOf(question, next)) } : { select: next };
    },
  };
}
