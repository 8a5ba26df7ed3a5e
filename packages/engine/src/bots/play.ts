import type { CardSource } from '../cards/card.ts';
import { createGame } from '../index.ts';
import type { Input } from '../run/inputs.ts';
import type { Match } from '../run/match.ts';
import type { Question } from '../run/questions.ts';
import type { Game } from '../state/game.ts';
import type { PlayerId } from '../state/ids.ts';
import type { GameSetup } from '../state/setup.ts';
import { type Answerer, type Bot, defaultInput } from './bot.ts';
import { subSeed } from './chance.ts';
import { checkInvariants } from './invariants.ts';
import { view } from './view.ts';

export interface PlayOptions {
  readonly setup: GameSetup;
  readonly cards: CardSource;
  /** By seat. A shorter list repeats. */
  readonly bots: readonly Bot[];
  /** Over all tables. The default is 25 a seat for a game that only the clock ends, and else 10,000. */
  readonly maxTurns?: number;
  /** Checks the invariants after each input. */
  readonly check?: boolean;
  readonly onInput?: (match: Match<Game>, sent: SentInput) => void;
}

export interface SentInput {
  readonly table: number;
  readonly input: Input;
}

/** All that it takes to play a broken game again. If an input broke it, that is the last. */
export interface GameError {
  readonly kind: 'crash' | 'stuck' | 'invariant' | 'bot';
  readonly message: string;
  readonly setup: GameSetup;
  readonly inputs: readonly SentInput[];
}

export interface GameReport {
  readonly seed: number;
  readonly turns: number;
  readonly inputs: number;
  /** Spells that were cast, and not reversed. */
  readonly casts: number;
  readonly refusals: number;
  /** Empty for a draw, and `null` for a game that did not end. */
  readonly winners: readonly PlayerId[] | null;
  readonly error: GameError | null;
}

/** After this many refusals in one turn, a seat gives default answers for the rest of it. */
const PATIENCE = 20;
const MAX_INPUTS_A_TURN = 20_000;

/** Throws only if the set-up is wrong. Whatever goes wrong later is in the report. */
export function playGame(options: PlayOptions): GameReport {
  if (options.bots.length === 0) throw new RangeError('A game needs at least one bot');
  return new Playthrough(options).run();
}

class Fault extends Error {
  readonly kind: GameError['kind'];

  constructor(kind: GameError['kind'], message: string) {
    super(message);
    this.kind = kind;
  }
}

const describe = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown));

class Playthrough {
  readonly #options: PlayOptions;
  readonly #seed: number;
  readonly #maxTurns: number;
  readonly #match: Match<Game>;
  readonly #answerers: Answerer[] = [];
  readonly #inputs: SentInput[] = [];
  /** By table: a spell that was begun at priority is on its way through the steps. */
  readonly #casting: boolean[] = [];
  #turn = { number: 0, firstInput: 0, refusals: [] as number[] };
  #casts = 0;
  #refusals = 0;

  constructor(options: PlayOptions) {
    const { setup, cards, maxTurns } = options;
    this.#options = options;
    this.#seed = setup.seed ?? 1;
    this.#match = createGame(setup, { cards });
    this.#maxTurns = maxTurns ?? (this.#endsByClock() ? 25 * setup.players.length : 10_000);
  }

  run(): GameReport {
    let error: GameError | null = null;
    try {
      while (!this.#match.state.result && this.#turns() <= this.#maxTurns) this.#playOneInput();
      if (!this.#match.state.result && this.#endsByClock()) this.#send({ table: 0, input: { type: 'agree' } });
    } catch (thrown) {
      const kind = thrown instanceof Fault ? thrown.kind : 'crash';
      error = { kind, message: describe(thrown), setup: this.#options.setup, inputs: this.#inputs };
    }
    return {
      seed: this.#seed,
      turns: Math.min(this.#turns(), this.#maxTurns),
      inputs: this.#inputs.length,
      casts: this.#casts,
      refusals: this.#refusals,
      winners: this.#match.state.result?.winners ?? null,
      error,
    };
  }

  #endsByClock(): boolean {
    const { name, variant } = this.#match.state.format;
    return name === 'endless' && variant !== 'true-highlander';
  }

  #turns(): number {
    let turns = 0;
    for (let table = 0; table < this.#match.tableCount; table++) turns += this.#match.table(table).state.turn.number;
    return turns;
  }

  /** Two tables keep pace with each other. */
  #nextTable(): number {
    if (this.#match.tableCount === 1) return 0;
    const [first, second] = [this.#match.table(0), this.#match.table(1)];
    return second.question && (!first.question || second.state.turn.number < first.state.turn.number) ? 1 : 0;
  }

  #playOneInput(): void {
    const number = this.#turns();
    if (number !== this.#turn.number) this.#turn = { number, firstInput: this.#inputs.length, refusals: [] };
    const { firstInput, refusals } = this.#turn;
    if (this.#inputs.length - firstInput >= MAX_INPUTS_A_TURN) {
      throw new Fault('stuck', `Turn ${number} is not over after ${MAX_INPUTS_A_TURN} inputs`);
    }
    const table = this.#nextTable();
    const game = this.#match.table(table);
    const { question } = game;
    if (!question) throw new Fault('stuck', `Nothing is asked in ${game.position}, but the game is not over`);
    const refused = refusals[question.player] ?? 0;
    const input = refused < PATIENCE ? this.#consult(game, question) : defaultInput(question);
    if (!this.#send({ table, input })) refusals[question.player] = refused + 1;
  }

  #consult(game: Game, question: Question): Input {
    const { player } = question;
    const { bots } = this.#options;
    try {
      this.#answerers[player] ??= (bots[player % bots.length] as Bot)(subSeed(this.#seed, player));
      const input = this.#answerers[player](view(game, player), question);
      if (input instanceof Promise) throw new Error('a bot must answer at once, and not with a promise');
      if (!isOwnMove(input, player)) throw new Error(`${JSON.stringify(input)} is no input that a player can send`);
      return input;
    } catch (thrown) {
      throw new Fault(
        'bot',
        `The bot of ${game.state.seats[player]?.name}, asked for ${question.kind}: ${describe(thrown)}`,
      );
    }
  }

  /** Returns whether the input was accepted. */
  #send(sent: SentInput): boolean {
    const { table, input } = sent;
    const before = this.#options.check ? this.#match.save() : null;
    this.#inputs.push(sent);
    const { refusal } = this.#match.send(input, table);
    if (refusal) this.#refusals++;
    if (input.type === 'cast') this.#casting[table] = true;
    if (this.#casting[table] && this.#match.table(table).state.frames[0]?.kind !== 'proposal') {
      this.#casting[table] = false;
      if (!refusal) this.#casts++;
    }
    const broken = before ? checkInvariants(this.#match, before) : [];
    if (broken.length > 0) throw new Fault('invariant', broken.join('\n'));
    this.#options.onInput?.(this.#match, sent);
    return refusal === null;
  }
}

const MOVES = new Set(['pass', 'play', 'cast', 'activate', 'answer', 'cancel']);

/** A bot is no judge, and concedes for nobody else. */
const isOwnMove = (input: Input | undefined, player: PlayerId): boolean =>
  input?.type === 'concede' ? input.player === player : MOVES.has(input?.type ?? '');
