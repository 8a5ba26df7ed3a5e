import {
  type Answer,
  type EntityId,
  type Game,
  type ManaSymbols,
  objectAt,
  parseMana,
  type Question,
  type QuestionKind,
  refusal,
} from '@uhrwerk/engine';
import type { Name } from '../scenario.ts';
import type { AnswerKind, AnswerValues, Targets } from '../script.ts';
import { Refused } from './failure.ts';
import { matcher, pick, pickAll } from './names.ts';
import { englishName, requirePlayer } from './placements.ts';
import { splitTargets } from './targets.ts';

/** The kind of answer that a file has for a question. */
export const answerKindOf = ({ kind }: Question): AnswerKind | QuestionKind => (kind === 'addMana' ? 'color' : kind);

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The runner has every step ask, even one with nothing in it. Such a question uses no answer up. */
export function isEmpty(question: Question): boolean {
  if (question.need !== 'forced') return false;
  if (question.kind === 'targets') return question.slots.length === 0;
  if (question.kind === 'modes') return question.count === 0;
  if (question.kind === 'x') return question.max === 0;
  if (question.kind === 'with') return question.options.length === 0;
  return question.kind === 'divide' && question.targets.length === 0;
}

/** Whether the format has an answer of its own where the file gives none. */
export function hasDefault(question: Question): boolean {
  if (question.need !== 'choice') return true;
  if (question.kind === 'cards') return ['handSize', 'libraryOrder', 'band'].includes(question.purpose);
  if (question.kind === 'may') return question.purpose === 'searchLibrary';
  return ['with', 'order', 'assign', 'reverse', 'mulligan', 'alternative', 'splice', 'symbols'].includes(question.kind);
}

export function defaultAnswer(question: Question): Answer {
  if (question.need !== 'forced' && (question.kind === 'reverse' || question.kind === 'mulligan')) return false;
  return question.suggested;
}

/** A file's value in the engine's terms. */
export function decode(game: Game, question: Question, value: unknown): Answer {
  switch (question.kind) {
    case 'targets':
      return splitTargets(game, value as Targets, question.slots);
    case 'alternative':
      return value === 'none' ? null : (value as string).toLowerCase();
    case 'modes':
      return (value as readonly number[]).map((mode) => mode - 1);
    case 'cards':
    case 'splice':
      return pickAll(game, value as readonly Name[], question.candidates);
    case 'name':
      return optionNamed(question.options ?? [], value as string) ?? englishName(game.cards, value as string);
    case 'player':
      return requirePlayer(game.state.seats, value as Name);
    case 'order':
      return orderOf(game, question, value as AnswerValues['order']);
    case 'assign':
      return sharesOf(game, question, value as AnswerValues['assign']);
    default:
      return value as Answer;
  }
}

/** An option goes by its words, or by some of them that no other option has. */
function optionNamed(options: readonly string[], name: string): string | undefined {
  const wanted = name.toLowerCase();
  const [fitting, rival] = options.filter((option) => ` ${option.toLowerCase()} `.includes(` ${wanted} `));
  return options.find((option) => option.toLowerCase() === wanted) ?? (rival ? undefined : fitting);
}

/** The colours that name one of a mana ability's options: one for "any one color", else one for each mana. */
export function colorsOf(option: ManaSymbols, options: readonly ManaSymbols[]): readonly string[] {
  const isUniform = options.every((other) => new Set(parseMana(other).symbols).size <= 1);
  return parseMana(option).symbols.slice(0, isUniform ? 1 : undefined);
}

function orderOf(game: Game, { items, suggested }: Question<'order'>, written: AnswerValues['order']): number[] {
  const order: (number | undefined)[] = written.map((item) =>
    typeof item === 'number' ? suggested[item - 1] : undefined,
  );
  const wishes = written.flatMap((item, place) => {
    const [, name, ability] = (typeof item === 'string' && /^(.+?)(?:\s*#(\d+))?$/s.exec(item)) || [];
    return name ? [{ place, name, ability: ability ? Number(ability) - 1 : null }] : [];
  });
  // A plain name means its first ability that is not listed by number.
  for (const { place, name, ability } of wishes.sort(
    (a, b) => Number(a.ability === null) - Number(b.ability === null),
  )) {
    const fits = matcher(game, name);
    const open = items
      .map((item, index) => ({ ...item, index, object: objectAt(game, item.source) }))
      .filter((item) => !order.includes(item.index) && fits(item.object) && (ability ?? item.ability) === item.ability)
      .sort((a, b) => a.object.serial - b.object.serial || a.ability - b.ability);
    if (!open[0]) throw new Refused(refusal('notOffered', '', pick(game, name, [])));
    order[place] = open[0].index;
  }
  return [...order.map((index) => index ?? -1), ...suggested.filter((index) => !order.includes(index))];
}

function sharesOf(game: Game, { recipients }: Question<'assign'>, written: AnswerValues['assign']): number[] {
  const legal = recipients.map(({ id }) => id);
  const named: EntityId[] = pickAll(game, Object.keys(written), legal);
  const amounts = Object.values(written);
  const stranger = named.find((id, index) => !legal.includes(id) && amounts[index] !== 0);
  if (stranger !== undefined) throw new Refused(refusal('notOffered', '510.1c', stranger));
  return legal.map((id) => amounts[named.indexOf(id)] ?? 0);
}
