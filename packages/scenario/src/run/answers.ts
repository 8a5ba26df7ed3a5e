import { type Answer, type Game, isPlayer, type Question } from '@uhrwerk/engine';
import type { Name } from '../scenario.ts';
import { type ActionKeys, type AnswerKind, type AnswerValues, listOf } from '../script.ts';
import { answerKindOf, colorsOf, decode, defaultAnswer, hasDefault, isEmpty, isSame } from './decode.ts';
import { Failed, Refused, UnknownName } from './failure.ts';
import { fitting, plainName } from './names.ts';
import { englishName, playerNamed, requirePlayer } from './placements.ts';

interface Unused {
  readonly kind: string;
  readonly value: unknown;
  readonly by: Name | undefined;
  /** Its place in `answers`. `null` for the `color` of a mana ability. */
  readonly index: number | null;
}

const PAID_FROM: Readonly<Record<string, string>> = { battlefield: 'sacrifice', hand: 'discard', graveyard: 'exile' };

/** The `answers` of one action. */
export class Answers {
  unused: readonly Unused[];
  #latest: readonly Unused[] = [];
  readonly #unasked: readonly string[];

  constructor({ answers = [], unasked = [] }: ActionKeys) {
    this.#unasked = unasked;
    this.unused = answers.flatMap(({ by, ...answer }, index) =>
      Object.entries(answer).flatMap(([kind, value]) =>
        (kind === 'dice' ? listOf<unknown>(value) : [value]).map((one) => ({ kind, value: one, by, index })),
      ),
    );
  }

  /** These come before all others, until the next call. */
  preferColors(colors: readonly string[]): void {
    const preferred = colors.map((value) => ({ kind: 'color', value, by: undefined, index: null }));
    this.unused = [...preferred, ...this.unused.filter(({ index }) => index !== null)];
  }

  /** For a cost that asks its own questions, such as forage: the way to pay it, and the cards. */
  preferPayment(word: string, cards: readonly Name[]): void {
    const preferred = Object.entries({ name: word, cards }).map(([kind, value]) => ({
      kind,
      value,
      by: undefined,
      index: null,
    }));
    this.unused = [...preferred, ...this.unused];
  }

  /** The colour that the next question for one would get. */
  get color(): string | undefined {
    return this.unused.find(({ kind }) => kind === 'color')?.value as string | undefined;
  }

  take<Kind extends AnswerKind>(game: Game, kind: Kind, player: number): AnswerValues[Kind] | undefined {
    const [first] = this.#waiting(game, kind, player);
    this.#use(first ? [first] : []);
    return first?.value as AnswerValues[Kind] | undefined;
  }

  answer(game: Game, question: Question): Answer {
    const kind = answerKindOf(question);
    this.#respell(game, question);
    const waiting = isEmpty(question) ? [] : this.#waiting(game, kind, question.player);
    const read = waiting.length > 0 ? readAnswer(game, question, waiting) : null;
    if (read) {
      this.#use(waiting.slice(0, read.uses));
      return read.answer;
    }
    const option =
      question.kind === 'name' &&
      (this.#faceAmong(game, question) ??
        this.#impliedOption(game, question) ??
        (question.options?.includes('W') && this.take(game, 'color', question.player)));
    if (option) return option;
    // "Pay any amount" is chosen like an X, but prints none.
    const amount = question.kind === 'x' && question.need === 'choice' && this.take(game, 'number', question.player);
    if (typeof amount === 'number') return amount;
    if (question.need !== 'forced' && this.#unasked.includes(kind)) {
      throw new Failed('asked', `${asking(game, question, kind)}, which should not come up.`, { path: ['unasked'] });
    }
    if (!hasDefault(question)) throw unanswered(game, question, kind);
    return defaultAnswer(question);
  }

  checkAllUsed(): void {
    const left = this.unused.find(({ index }) => index !== null);
    if (!left) return;
    const message = `The answer ${left.kind}: ${JSON.stringify(left.value)} is left over: no question took it.`;
    throw new Failed('unusedAnswer', message, { path: ['answers', left.index ?? 0] });
  }

  /** A player may be chosen by `player` or by `cards`, whichever of the two the engine asks. */
  #respell(game: Game, question: Question): void {
    const isOfPlayers =
      question.kind === 'cards' && question.candidates.length > 0 && question.candidates.every(isPlayer);
    if (!isOfPlayers && question.kind !== 'player') return;
    const first = this.unused.find(({ kind, value }) => {
      const [name] = kind === 'player' || kind === 'cards' ? listOf(value as Name) : [];
      return name !== undefined && playerNamed(game.state.seats, name) !== undefined;
    });
    if (!first || first.kind === question.kind) return;
    const value = isOfPlayers ? [first.value] : listOf(first.value)[0];
    this.unused = this.unused.map((each) => (each === first ? { ...each, kind: question.kind, value } : each));
  }

  /** `cards` chooses a door or a face by its name. The same answer may just have chosen the card. */
  #faceAmong(game: Game, { options = [], player }: Question<'name'>): string | undefined {
    for (const answer of [...this.#waiting(game, 'cards', player).slice(0, 1), ...this.#latest]) {
      const [name] = answer.kind === 'cards' ? (answer.value as readonly Name[]) : [];
      const face = name && options.find((option) => option === englishName(game.cards, name));
      if (!face) continue;
      this.#use([answer]);
      return face;
    }
    return undefined;
  }

  /** `cards` says which way to pay, or what goes to the bottom. `modes` picks any option by its place. */
  #impliedOption(game: Game, { options = [], player, need }: Question<'name'>): string | undefined {
    if (need === 'forced') return undefined;
    const [cards] = this.#waiting(game, 'cards', player);
    const [name] = (cards?.value ?? []) as readonly Name[];
    if (cards && options.length === 2 && options[1] === 'bottom') {
      this.#use([cards]);
      return options[name === undefined ? 0 : 1];
    }
    const verbs = (name === undefined ? [] : fitting(game, name)).flatMap(({ zone }) => PAID_FROM[zone] ?? []);
    const [way] = verbs.flatMap((verb) => options.filter((option) => option.startsWith(verb)));
    if (way) return way;
    const [place = 0] = this.take(game, 'modes', player) ?? [];
    return options[place - 1];
  }

  #waiting({ state }: Game, kind: string, player: number): Unused[] {
    const isFor = ({ by }: Unused) => by === undefined || requirePlayer(state.seats, by) === player;
    return this.unused.filter((answer) => answer.kind === kind && isFor(answer));
  }

  #use(answers: readonly Unused[]): void {
    if (answers.length > 0) this.#latest = answers;
    this.unused = this.unused.filter((answer) => !answers.includes(answer));
  }
}

interface Reading {
  readonly answer: Answer;
  readonly uses: number;
}

/** A question that needs no answer uses up one that matches, and leaves any other. */
function readAnswer(game: Game, question: Question, waiting: readonly Unused[]): Reading | null {
  const read = (): Reading =>
    question.kind === 'addMana'
      ? manaOf(question, waiting)
      : { answer: decode(game, question, waiting[0]?.value), uses: 1 };
  const isLibraryOrder = question.kind === 'cards' && question.purpose === 'libraryOrder';
  if (question.need !== 'forced' && !isLibraryOrder) return read();
  try {
    const reading = read();
    const isUnordered = question.kind === 'cards' || question.kind === 'targets' || question.kind === 'modes';
    const comparable = (answer: Answer) => (isUnordered ? [answer].flat(2).sort() : answer);
    return isSame(comparable(reading.answer), comparable(question.suggested)) ? reading : null;
  } catch (thrown) {
    if (thrown instanceof Refused || thrown instanceof UnknownName) return null;
    throw thrown;
  }
}

function manaOf({ options }: Question<'addMana'>, waiting: readonly Unused[]): Reading {
  for (const option of options) {
    const colors = colorsOf(option, options);
    const given = waiting.slice(0, colors.length).map(({ value }) => value);
    if (isSame([...colors].sort(), given.sort())) return { answer: option, uses: colors.length };
  }
  return { answer: `{${waiting[0]?.value}}`, uses: 1 };
}

function asking(game: Game, { player, source }: Question, kind: string): string {
  return `${plainName(game, player)} is asked for "${kind}"${source === null ? '' : ` by ${plainName(game, source)}`}`;
}

export const unanswered = (game: Game, question: Question, kind: string): Failed =>
  new Failed('unanswered', `${asking(game, question, kind)}, and the script has no answer.`);
