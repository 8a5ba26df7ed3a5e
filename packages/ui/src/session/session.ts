import type { CardSource, Game, Input, Match, PlayerId, Refusal, Settings } from '@uhrwerk/engine';
import type { Failure, Scenario } from '@uhrwerk/scenario/run';
import { type BotName, botsOf } from './bot-seats.ts';
import { newMatch, openScenario } from './opening.ts';
import { type Depth, nextStop } from './stops.ts';
import { type Cursor, endOf, isAtRest, type Move, microstepAt, type Timeline } from './timeline.ts';

/** While it holds, people pass priority without being asked. */
export type Yield = (game: Game) => boolean;

export interface SessionOptions {
  readonly cards: CardSource;
}

/** One scenario on the bench: its timeline, a cursor in it, and a match that always stands at the cursor's move. */
export class Session {
  readonly scenario: Scenario;
  readonly bots: ReadonlyMap<PlayerId, BotName>;
  /** Played from the opening hands. It skips the priority of those who can do nothing (732), unlike a situation. */
  readonly isWholeGame: boolean;
  readonly match: Match<Game>;
  readonly timeline: Timeline;
  readonly failure: Failure | null;
  readonly #settings: Settings;
  readonly #listeners = new Set<() => void>();
  #scratch: Match<Game> | undefined;
  #yield: Yield | null = null;
  #view: SessionView;

  constructor(scenario: Scenario, { cards }: SessionOptions) {
    this.scenario = scenario;
    this.bots = botsOf(scenario);
    this.isWholeGame = scenario.players.some(({ deck }) => deck);
    this.#settings = { trace: true, askAll: false, shortcuts: this.isWholeGame };
    const opening = openScenario(scenario, cards, this.#settings);
    ({ match: this.match, timeline: this.timeline, failure: this.failure } = opening);
    const { cursor = endOf(this.timeline.root) } = opening;
    this.match.restore(cursor.move.after, cursor.move.settings);
    this.#view = { cursor, table: cursor.move.table, fault: null, lingering: false };
  }

  /** These two are what `useSyncExternalStore` takes. */
  readonly view = (): SessionView => this.#view;
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Nothing has happened after the cursor yet. */
  get isAtTip(): boolean {
    return this.#view.cursor.move === this.timeline.tip && isAtRest(this.#view.cursor);
  }

  goTo(cursor: Cursor): void {
    this.#yield = null;
    this.#show({ cursor, table: cursor.move.depth > 0 ? microstepAt(cursor).state.table : this.#view.table });
  }

  step(direction: 1 | -1, depth: Depth = 'judge'): void {
    const stop = nextStop(this.timeline.line, this.#view.cursor, direction, depth);
    if (stop) this.goTo(stop);
  }

  follow(branch: Move): void {
    this.timeline.follow(branch);
    this.goTo(endOf(branch));
  }

  showTable(table: number): void {
    this.#show({ table });
  }

  /** A person's inputs, at the table in view. With `stepping` the cursor goes only to the first stop that follows. */
  act(inputs: readonly Input[], { stepping, passing }: { stepping?: Depth; passing?: Yield } = {}): void {
    const { cursor, table } = this.#view;
    if (passing || inputs.some(({ type }) => type !== 'answer')) this.#yield = passing ?? null;
    this.#play(inputs, table, (tip) => {
      const last = this.timeline.line[cursor.move.depth + inputs.length - 1] as Move;
      if (stepping) return { cursor: nextStop(this.timeline.line, endOf(last), 1, stepping) ?? endOf(tip) };
      const index = tip.trace.findIndex(({ refusal }) => refusal?.step && refusal.code !== 'cancelled');
      return index < 0 ? { cursor: endOf(tip) } : { cursor: { move: tip, index }, lingering: true };
    });
  }

  /** Gives up the cast that the cursor is in the middle of. One that asks nothing more is stepped back from instead. */
  abandon(): void {
    const { move } = this.#view.cursor;
    const isStillOpen = move.after[move.table]?.position.startsWith('casting.');
    this.goTo(endOf(isStillOpen ? move : (this.timeline.line[move.action - 1] ?? move)));
    if (isStillOpen) this.act([{ type: 'cancel' }]);
  }

  /** A bot's answer to the question of that table. */
  actForBot(input: Input, table: number): void {
    this.#play([input], table, (tip) => ({ cursor: endOf(tip) }));
  }

  /** Why the input would be refused, found on a match of its own. */
  tryOut(input: Input): Refusal | null {
    const { cursor, table } = this.#view;
    this.#scratch ??= newMatch(this.scenario, this.match.table().cards, this.#settings);
    this.#scratch.restore(cursor.move.after, cursor.move.settings);
    return this.#scratch.send(input, table).refusal;
  }

  #play(inputs: readonly Input[], table: number, land: (tip: Move) => Partial<SessionView>): void {
    let move = this.#view.cursor.move;
    let input: Input | null = null;
    try {
      for (input of inputs) move = this.#send(move, input, table);
      for (input = this.#unasked(table); input; input = this.#unasked(table)) move = this.#send(move, input, table);
      this.#show(land(move), move);
    } catch (error) {
      const fault = error instanceof Error ? error.message : String(error);
      this.#show({ cursor: endOf(move), fault, ...(input && { faultyInput: { input, table } }) }, move);
    }
  }

  #send(parent: Move, input: Input, table: number): Move {
    // A task runs again with each answer, so it must end under the settings that it began with.
    const settings = this.match.table(table).question?.kind === 'priority' ? this.#settings : parent.settings;
    if (settings.askAll !== this.match.table().settings.askAll) this.match.restore(parent.after, settings);
    const outcome = this.match.send(input, table);
    return this.timeline.add(parent, {
      table,
      input,
      settings,
      before: parent.after,
      after: this.match.save(),
      ...outcome,
    });
  }

  /** What nobody needs to be asked: what a script's settings make a question of, and the passes of a yield. */
  #unasked(table: number): Input | null {
    const game = this.match.table(table);
    const { question } = game;
    if (!question || game.refusal) return null;
    if (question.kind !== 'priority') {
      return question.need === 'choice' ? null : { type: 'answer', value: question.suggested };
    }
    if (!this.#yield?.(game)) this.#yield = null;
    return this.#yield && !this.bots.has(question.player) ? { type: 'pass' } : null;
  }

  #show(change: Partial<SessionView>, matchAt = this.#view.cursor.move): void {
    this.#view = { ...this.#view, fault: null, faultyInput: undefined, lingering: false, ...change };
    const { move } = this.#view.cursor;
    if (move !== matchAt) this.match.restore(move.after, move.settings);
    for (const listener of this.#listeners) listener();
  }
}

export interface SessionView {
  readonly cursor: Cursor;
  readonly table: number;
  /** The message of an error in the engine. The game is as it was before the input. */
  readonly fault: string | null;
  readonly faultyInput?: { readonly input: Input; readonly table: number } | undefined;
  /** The cursor rests on a refusal for a moment, before the game is seen to roll back. */
  readonly lingering: boolean;
}
