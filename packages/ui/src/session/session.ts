import type { CardSource, Game, Input, Match, PlayerId, Refusal, Settings } from '@uhrwerk/engine';
import { type Rehearsal, rehearse } from '@uhrwerk/engine/explain';
import type { Failure, Scenario } from '@uhrwerk/scenario/run';
import { type BotName, botsOf } from './bot-seats.ts';
import { newMatch, openScenario } from './opening.ts';
import { Replay, type View } from './replay.ts';
import { type Depth, nextStop } from './stops.ts';
import { askedBefore, type Cursor, endOf, type Move } from './timeline.ts';

/** While it holds, people pass priority without being asked. */
export type Yield = (game: Game) => boolean;

export interface SessionOptions {
  readonly cards: CardSource;
}

/** One scenario on the bench: its timeline, a cursor in it, and a match that always stands at the cursor's move. */
export class Session extends Replay {
  readonly scenario: Scenario;
  readonly bots: ReadonlyMap<PlayerId, BotName>;
  /** Played from the opening hands. It skips the priority of those who can do nothing (732), unlike a situation. */
  readonly isWholeGame: boolean;
  readonly match: Match<Game>;
  readonly failure: Failure | null;
  readonly #settings: Settings;
  #scratch: Match<Game> | undefined;
  #yield: Yield | null = null;
  /** The move that the match stands at. */
  #matchAt: Move | null = null;

  constructor(scenario: Scenario, { cards }: SessionOptions) {
    const isWholeGame = scenario.players.some(({ deck }) => deck);
    const settings = { trace: true, askAll: false, shortcuts: isWholeGame };
    const { match, timeline, failure, cursor } = openScenario(scenario, cards, settings);
    super(timeline, match.table().cards, cursor);
    this.scenario = scenario;
    this.bots = botsOf(scenario);
    this.isWholeGame = isWholeGame;
    this.match = match;
    this.failure = failure;
    this.#settings = settings;
    this.show({});
  }

  override goTo(cursor: Cursor): void {
    this.#yield = null;
    super.goTo(cursor);
  }

  /** A person's inputs, at the table in view. With `stepping` the cursor goes only to the first stop that follows. */
  act(inputs: readonly Input[], { stepping, passing }: { stepping?: Depth; passing?: Yield } = {}): void {
    const { cursor, table } = this.view();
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
    const { move } = this.view().cursor;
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
    return this.#spareMatch().send(input, this.view().table).refusal;
  }

  /** How the cast would go that these inputs begin or carry on. */
  rehearse(inputs: readonly Input[]): Rehearsal {
    return rehearse(this.#spareMatch(), this.view().table, inputs);
  }

  /** Makes the cast under way again with the same choices, so that it stops in steps 7 and 8. */
  payByHand(): void {
    const { move } = this.view().cursor;
    const [cast, ...answered] = this.timeline.line.slice(move.action, move.depth + 1);
    if (cast?.input?.type !== 'cast' && cast?.input?.type !== 'activate') return;
    const choices = answered.flatMap((each) => (askedBefore(each)?.need === 'choice' && each.input) || []);
    this.goTo(endOf(this.timeline.line[move.action - 1] as Move));
    this.act([{ ...cast.input, manual: true }, ...choices]);
  }

  #spareMatch(): Match<Game> {
    const { move } = this.view().cursor;
    this.#scratch ??= newMatch(this.scenario, this.cards, this.#settings);
    this.#scratch.restore(move.after, move.settings);
    return this.#scratch;
  }

  #play(inputs: readonly Input[], table: number, land: (tip: Move) => Partial<View>): void {
    let move = this.view().cursor.move;
    let input: Input | null = null;
    try {
      for (input of inputs) move = this.#send(move, input, table);
      for (input = this.#unasked(table); input; input = this.#unasked(table)) move = this.#send(move, input, table);
      this.show(land(move));
    } catch (error) {
      const fault = error instanceof Error ? error.message : String(error);
      this.show({ cursor: endOf(move), fault, ...(input && { faultyInput: { input, table } }) });
    }
  }

  #send(parent: Move, input: Input, table: number): Move {
    // A task runs again with each answer, so it must end under the settings that it began with.
    const settings = this.match.table(table).question?.kind === 'priority' ? this.#settings : parent.settings;
    if (settings.askAll !== this.match.table().settings.askAll) this.match.restore(parent.after, settings);
    const outcome = this.match.send(input, table);
    this.#matchAt = this.timeline.add(parent, {
      table,
      input,
      settings,
      before: parent.after,
      after: this.match.save(),
      ...outcome,
    });
    return this.#matchAt;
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

  protected override show(change: Partial<View>): void {
    const { move } = change.cursor ?? this.view().cursor;
    if (move !== this.#matchAt) this.match.restore(move.after, move.settings);
    this.#matchAt = move;
    super.show(change);
  }
}
