import { type Answer, type EntityId, type Game, objectAt, type Question } from '@uhrwerk/engine';
import { colorsOf, decode, isSame } from '../run/decode.ts';
import { Refused, UnknownName } from '../run/failure.ts';
import { givenName, nameFor, namesFor, plainName } from '../run/names.ts';
import type { AnswerValues, Targets } from '../script.ts';

/** The opposite of `decode`: the values that a file has for an answer. Only mana takes more than one. */
export function encode(game: Game, question: Question, answer: Answer): readonly unknown[] {
  switch (question.kind) {
    case 'addMana':
      return colorsOf(answer as Answer<'addMana'>, question.options);
    case 'alternative':
      return [answer ?? 'none'];
    case 'targets':
      return [targetsOf(game, question, answer as Answer<'targets'>)];
    case 'modes':
      return [(answer as Answer<'modes'>).map((mode) => mode + 1)];
    case 'cards':
    case 'splice':
      return [namesFor(game, answer as Answer<'cards'>, question.candidates)];
    case 'player':
      return [plainName(game, answer as Answer<'player'>)];
    case 'order':
      return [orderOf(game, question, answer as Answer<'order'>)];
    case 'assign':
      return [sharesOf(game, question, answer as Answer<'assign'>)];
    default:
      return [answer];
  }
}

function readsAs(game: Game, question: Question, value: unknown, answer: Answer): boolean {
  try {
    return isSame(decode(game, question, value), answer);
  } catch (thrown) {
    if (thrown instanceof Refused || thrown instanceof UnknownName) return false;
    throw thrown;
  }
}

function targetsOf(game: Game, question: Question<'targets'>, answer: Answer<'targets'>): Targets {
  const used: EntityId[] = [];
  const lists = answer.map((ids, slot) =>
    ids.map((id) => {
      const name = nameFor(game, id, question.slots[slot]?.candidates ?? [], used);
      used.push(id);
      return name;
    }),
  );
  return readsAs(game, question, lists.flat(), answer) ? lists.flat() : lists;
}

function orderOf(game: Game, question: Question<'order'>, answer: Answer<'order'>): AnswerValues['order'] {
  const items = answer.flatMap((index) => question.items[index] ?? []);
  const names = items.map(({ source, ability }) => {
    const hasOthers = items.some((other) => other.source === source && other.ability !== ability);
    const name = givenName(game, source) ?? plainName(game, objectAt(game, source).id);
    return hasOthers && ability >= 0 ? `${name}#${ability + 1}` : name;
  });
  return readsAs(game, question, names, answer) ? names : answer.map((index) => question.suggested.indexOf(index) + 1);
}

function sharesOf(game: Game, { recipients }: Question<'assign'>, answer: Answer<'assign'>): AnswerValues['assign'] {
  const legal = recipients.map(({ id }) => id);
  return Object.fromEntries(
    legal.flatMap((id, index) => (answer[index] ? [[nameFor(game, id, legal), answer[index]]] : [])),
  );
}
