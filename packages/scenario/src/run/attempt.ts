import type { Answer, Game, Input, Match, Outcome, Proposal, Question, Snapshot } from '@uhrwerk/engine';
import { LIMITS } from '../limits.ts';
import type { Unfinished } from '../scenario.ts';
import { type ActionKeys, listOf, type Meanwhile } from '../script.ts';
import { Answers } from './answers.ts';
import { Casting, isChoice } from './casting.ts';
import type { Declaration } from './declarations.ts';
import { Failed, LeftOpen, Refused } from './failure.ts';
import { interventionsOf } from './interjections.ts';

/** One input that the runner sent. */
export interface Exchange {
  readonly table: number;
  readonly input: Input;
  readonly before: Snapshot<Game>;
  readonly after: Snapshot<Game>;
  readonly outcome: Outcome<Game>;
}

export const tablesOf = (match: Match<Game>): Game[] =>
  Array.from({ length: match.tableCount }, (_, table) => match.table(table));

export const isAtRest = ({ question }: Game): boolean => question === null || question.kind === 'priority';

/** Carries out one action: it sends inputs, and answers the questions that they lead to. */
export class Attempt {
  readonly match: Match<Game>;
  readonly answers: Answers;
  readonly exchanges: Exchange[] = [];
  table = 0;
  declaration: Declaration | null = null;
  /** By the number of frames while each is the innermost. */
  #castings = new Map<number, Casting>();
  #meanwhile: readonly Meanwhile[];
  #asked: Readonly<Record<string, number>> = {};
  readonly #stop: Partial<Pick<Unfinished, 'open' | 'nth'>>;

  constructor(match: Match<Game>, keys: ActionKeys & Partial<Pick<Unfinished, 'open' | 'nth'>>) {
    this.#stop = keys;
    this.match = match;
    this.answers = new Answers(keys);
    this.#meanwhile = keys.meanwhile ?? [];
  }

  get game(): Game {
    return this.match.table(this.table);
  }

  /** Returns the way back to this moment. */
  mark(): () => void {
    const [snapshot, sent, unused] = [this.match.save(), this.exchanges.length, this.answers.unused];
    const [meanwhile, asked] = [this.#meanwhile, this.#asked];
    return () => {
      this.match.restore(snapshot);
      this.exchanges.length = sent;
      this.answers.unused = unused;
      [this.#meanwhile, this.#asked, this.#castings] = [meanwhile, asked, new Map()];
    };
  }

  /** With `casting`, the input begins the spell or ability that it is to take through the steps. */
  send(input: Input, casting?: Casting): void {
    if (this.exchanges.length >= LIMITS.inputs) {
      throw new Failed('unreachable', `The action is not over after ${LIMITS.inputs} inputs.`);
    }
    if (casting) {
      this.#castings.set(this.game.state.frames.length + 1, casting);
      this.answers.preferColors(listOf(casting.keys.color));
    }
    const before = this.match.save();
    const outcome = this.match.send(input, this.table);
    this.exchanges.push({ table: this.table, input, before, after: this.match.save(), outcome });
    if (this.#castings.size > 0) this.#checkCosts(outcome);
    if (outcome.refusal?.code === 'casterLeft') this.#castings.clear();
    else if (outcome.refusal) throw new Refused(outcome.refusal);
    this.#finishCastings();
  }

  /** Answers until somebody has priority, or the game is over. */
  settle(): void {
    while (!isAtRest(this.game)) {
      const question = this.game.question as Question;
      if (this.#interject(question)) continue;
      const nth = (this.#asked[question.kind] ?? 0) + 1;
      if (question.kind === this.#stop.open && nth === (this.#stop.nth ?? 1)) throw new LeftOpen();
      this.#asked = { ...this.#asked, [question.kind]: nth };
      const { answer, nested } = this.#answer(question);
      this.send({ type: 'answer', value: answer }, nested);
    }
  }

  pass(): void {
    this.send({ type: 'pass' });
    this.settle();
  }

  checkAllUsed(): void {
    this.answers.checkAllUsed();
    const [left] = this.#meanwhile;
    if (left) throw new Failed('unusedAnswer', `No "${left.at}" question came up.`, { path: ['meanwhile'] });
  }

  #interject({ kind }: Question): boolean {
    const [next, ...later] = this.#meanwhile;
    if (next?.at !== kind || (next.nth ?? 1) !== (this.#asked[kind] ?? 0) + 1) return false;
    this.#meanwhile = later;
    for (const { input } of interventionsOf(this.game, next)) this.send(input);
    return true;
  }

  #answer(question: Question): { answer: Answer; nested?: Casting } {
    const { game, answers } = this;
    const declaration = this.declaration?.kind === question.kind ? this.declaration : null;
    if (question.kind === 'attackers') return { answer: declaration?.attackers(game, question) ?? [] };
    if (question.kind === 'blockers') return { answer: declaration?.blockers(game, question) ?? [] };
    const frame = game.state.frames.at(-1);
    if (frame?.kind === 'proposal') {
      const casting = this.#castingOf(frame);
      if (question.kind === 'mana') return casting.findMana(game, question, frame);
      if (question.kind === 'pay') return { answer: casting.pay(game, question, answers) };
      if (question.kind === 'cards' && !frame.ledger) return { answer: casting.chooseEarly(game, question, answers) };
      if (isChoice(question)) return { answer: casting.choose(game, question, answers) };
    }
    return { answer: answers.answer(game, question) };
  }

  #castingOf({ player }: Proposal): Casting {
    const depth = this.game.state.frames.length;
    const casting =
      this.#castings.get(depth) ?? new Casting(this.answers.take(this.game, 'casting', player) ?? {}, 'effect');
    this.#castings.set(depth, casting);
    return casting;
  }

  #checkCosts({ trace }: Outcome<Game>): void {
    for (const { state } of trace) {
      const frame = state.frames.at(-1);
      if (frame?.kind === 'proposal') this.#castings.get(state.frames.length)?.checkCost(frame);
    }
  }

  #finishCastings(): void {
    const { frames } = this.game.state;
    for (const [depth, casting] of this.#castings) {
      if (frames[depth - 1]?.kind === 'proposal') continue;
      this.#castings.delete(depth);
      casting.finish();
    }
  }
}
