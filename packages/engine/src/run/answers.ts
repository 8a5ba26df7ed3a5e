import { isManaSymbols } from '../mana/symbols.ts';
import type { Input } from './inputs.ts';
import type { Answer, Bounds, Question, QuestionKind } from './questions.ts';
import { type Refusal, refusal } from './refusals.ts';

type Shape = (value: unknown) => boolean;

const whole: Shape = (value) => Number.isSafeInteger(value);
const id: Shape = (value) => whole(value) && (value as number) >= 0;
const text: Shape = (value) => typeof value === 'string';
const yesOrNo: Shape = (value) => typeof value === 'boolean';
const mana: Shape = (value) => text(value) && isManaSymbols(value as string);
const is =
  (wanted: unknown): Shape =>
  (value) =>
    value === wanted;
const either =
  (...shapes: Shape[]): Shape =>
  (value) =>
    shapes.some((shape) => shape(value));
const optional = (shape: Shape): Shape => either(is(undefined), shape);
const listOf =
  (shape: Shape): Shape =>
  (value) =>
    Array.isArray(value) && value.every(shape);
const record = (fields: Record<string, Shape>): Shape => {
  const entries = Object.entries(fields);
  return (value) =>
    typeof value === 'object' &&
    value !== null &&
    entries.every(([key, shape]) => shape((value as Record<string, unknown>)[key]));
};
const payment = { component: whole, objects: listOf(id) };

const SHAPES: Record<QuestionKind, Shape> = {
  priority: () => false,
  paperTurn: () => false,
  alternative: either(is(null), text),
  modes: listOf(whole),
  with: listOf(text),
  splice: listOf(id),
  x: whole,
  symbols: either(is(null), listOf(text)),
  targets: listOf(listOf(id)),
  divide: listOf(whole),
  mana: either(
    record({ do: is('activate'), source: id, ability: whole }),
    record({ do: either(is('auto'), is('done')), intended: optional(listOf(record(payment))) }),
  ),
  pay: either(is('auto'), record({ ...payment, mana: optional(mana) })),
  may: yesOrNo,
  cards: listOf(id),
  addMana: text,
  color: text,
  name: text,
  number: whole,
  player: id,
  order: listOf(id),
  attackers: listOf(record({ attacker: id, target: id })),
  blockers: listOf(record({ blocker: id, attacker: id })),
  assign: listOf(whole),
  mulligan: yesOrNo,
  reverse: yesOrNo,
  roll: either(is('left'), is('right')),
  dice: whole,
  flip: yesOrNo,
};

/** What is no input at all never reaches the machine. Interventions have checks of their own. */
export function isInput(input: Input | undefined): boolean {
  if (typeof input?.type !== 'string' || input.type.startsWith('xstate.')) return false;
  if (input.type !== 'cast' && input.type !== 'activate' && input.type !== 'play') return true;
  const { card, face = 0, ability = 0, manual = false } = input as Record<string, unknown>;
  return id(card) && id(face) && id(ability) && yesOrNo(manual);
}

/** Answers come from outside the type system, so each is checked for being the sort of value that was asked for. */
export const hasShape = (question: Question, value: unknown): boolean => SHAPES[question.kind](value);

/** Why an answer is outside the question's own bounds. The other kinds are checked by the rules that ask them. */
export function answerRefusal(question: Question, answer: Answer): Refusal | null {
  switch (question.kind) {
    case 'x':
    case 'number':
    case 'dice':
      return countRefusal(question, answer as number);
    case 'addMana':
    case 'color':
    case 'player':
      return (question.options as readonly unknown[]).includes(answer) ? null : refusal('notOffered', '608.2d');
    case 'name':
      return question.options?.includes(answer as string) === false ? refusal('notOffered', '608.2d') : null;
    case 'cards':
      return (
        pickRefusal(question.candidates, answer as number[], true) ??
        countRefusal(question, (answer as number[]).length)
      );
    case 'order': {
      const count = question.items.length;
      return (
        pickRefusal([...question.items.keys()], answer as number[], false) ??
        countRefusal({ min: count, max: count }, (answer as number[]).length)
      );
    }
    default:
      return null;
  }
}

const countRefusal = ({ min, max }: Bounds, count: number): Refusal | null =>
  count < min || count > max ? refusal('wrongNumber', '608.2d') : null;

function pickRefusal(candidates: readonly number[], picked: readonly number[], areObjects: boolean): Refusal | null {
  const left = new Set(candidates);
  const wrong = picked.find((each) => !left.delete(each));
  if (wrong === undefined) return null;
  return refusal(candidates.includes(wrong) ? 'repeated' : 'notOffered', '608.2d', ...(areObjects ? [wrong] : []));
}
