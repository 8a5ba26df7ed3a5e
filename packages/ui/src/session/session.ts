import {
  type CardSource,
  type Game,
  type Input,
  type Match,
  openProposal,
  type PlayerId,
  type Refusal,
  type Settings,
} from '@uhrwerk/engine';
import { type Rehearsal, rehearse, shieldedTargets } from '@uhrwerk/engine/explain';
import type { Failure, Replay as Played, Scenario } from '@uhrwerk/scenario/run';
import { type BotName, botsOf } from './bot-seats.ts';
import { type Breakpoint, nextBreak } from './breakpoints.ts';
import { type Stride, strideFrom } from './nesting.ts';
import { newMatch, openScenario } from './opening.ts';
import { Replay, type View } from './replay.ts';
import { type Depth, nextStop } from './stops.ts';
import { askedBefore, beginningOf, type Cursor, endOf, isAtRest, type Move, precedes } from './timeline.ts';
import { type Doubt, doubtsIn, hasUnreadText, openDoubts, unreadCard } from './unread.ts';

/** While it holds, people pass priority without being asked. */
export type Yield = (game: Game) => boolean;

/** In milliseconds: after this a yield lets the page paint, because it may be passing through a loop. */
const LONGEST_RUN = 100;

function hasShieldedTarget(game: Game): boolean {
  const spell = openProposal(game.state)?.object;
  return spell !== undefined && shieldedTargets(game, spell).length > 0;
}

/** The game stays where it is while the judge is still at work. */
const isEdit = ({ input }: Move): boolean =>
  !['pass', 'play', 'cast', 'activate', 'answer', 'cancel', 'ruled'].includes(input?.type ?? '');

export interface SessionOptions {
  readonly cards: CardSource;
  /** The scenario as it has been played already, with these cards. */
  readonly played?: Played;
}

/** One scenario on the bench: its timeline, a cursor in it, and a match that always stands at the cursor's move. */
export class Session extends Replay {
  readonly scenario: Scenario;
  readonly bots: ReadonlyMap<PlayerId, BotName>;
  /** Played from the opening hands. It skips the priority of those who can do nothing (732), unlike a situation. */
  readonly isWholeGame: boolean;
  readonly match: Match<Game>;
  readonly failure: Failure | null;
  /** New moves are played whole, but the cursor stays at the first of these. So bots stop too. */
  breakpoints: readonly Breakpoint[] = [];
  readonly #settings: Settings;
  readonly #hasUnreadText: boolean;
  #scratch: Match<Game> | undefined;
  #yield: Yield | null = null;
  #isYieldPaused = false;
  /** The move that the match stands at. */
  #matchAt: Move | null = null;

  constructor(scenario: Scenario, { cards, played }: SessionOptions) {
    const isWholeGame = scenario.players.some(({ deck }) => deck);
    const settings = { trace: true, askAll: false, shortcuts: isWholeGame };
    const { match, timeline, failure, cursor } = openScenario(scenario, cards, settings, played);
    super(timeline, match.table().cards, cursor);
    this.scenario = scenario;
    this.bots = botsOf(scenario);
    this.isWholeGame = isWholeGame;
    this.match = match;
    this.failure = failure;
    this.#hasUnreadText = timeline.tip.after.some(({ state }) => hasUnreadText(state, this.cards));
    // The engine's shortcuts would pass over the judge's moments, so `#unasked` does the passing.
    this.#settings = this.#hasUnreadText ? { ...settings, shortcuts: false } : settings;
    this.show({});
  }

  /** What the judge has still to answer at the cursor. */
  get doubts(): readonly Doubt[] {
    return this.doubtsAfter(this.view().cursor.move);
  }

  doubtsAfter(move: Move): readonly Doubt[] {
    return this.#hasUnreadText ? openDoubts(this.timeline.line, move, this.cards) : [];
  }

  override goTo(cursor: Cursor): void {
    this.#yield = null;
    super.goTo(cursor);
  }

  /** Goes to the next breakpoint, or else to that end of the line. */
  run(direction: 1 | -1): void {
    const { line, tip, root } = this.timeline;
    const hit = nextBreak(line, this.view().cursor, direction, this.breakpoints, this.cards);
    this.goTo(hit ?? endOf(direction === 1 ? tip : root));
  }

  stride(stride: Stride): void {
    const { cursor } = this.view();
    const end = strideFrom(this.timeline.line, cursor, stride) ?? endOf(this.timeline.tip);
    this.goTo(this.#breakBetween(cursor, end) ?? end);
  }

  /** A person's inputs, at the table in view. With `stepping` the cursor goes only to the first stop that follows. */
  act(inputs: readonly Input[], { stepping, passing }: { stepping?: Depth; passing?: Yield } = {}): void {
    const { cursor, table } = this.view();
    const asksAll = this.#castsUnreadText(inputs) || this.#passesOverATarget(inputs);
    const settings = asksAll ? { ...this.#settings, askAll: true } : this.#settings;
    if (passing || inputs.some(({ type }) => type !== 'answer')) this.#yield = passing ?? null;
    this.#play(inputs, table, settings, (tip) => {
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
    this.goTo(endOf(isStillOpen ? move : (this.timeline.line[beginningOf(this.timeline.line, move) - 1] ?? move)));
    if (isStillOpen) this.act([{ type: 'cancel' }]);
  }

  /** What is left of a yield that has paused for the page. Moving the cursor ends it. */
  get pausedYield(): Yield | null {
    return this.#isYieldPaused ? this.#yield : null;
  }

  /** A bot's answer to the question of that table. */
  actForBot(input: Input, table: number): void {
    this.#play([input], table, this.#settings, (tip) => ({ cursor: endOf(tip) }));
  }

  /** Why the input would be refused, found on a match of its own. */
  tryOut(input: Input): Refusal | null {
    return this.#onSpareMatch((match, table) => match.send(input, table).refusal);
  }

  /** How the cast would go that these inputs begin or carry on. */
  rehearse(inputs: readonly Input[]): Rehearsal {
    const rehearsal = this.#onSpareMatch((match, table) => rehearse(match, table, inputs));
    return rehearsal ?? { refusal: null, isOffered: false, game: this.match.table(), ledger: null, plan: null };
  }

  /** Makes the cast under way again with the same choices, so that it stops in steps 7 and 8. */
  payByHand(): void {
    const { move } = this.view().cursor;
    const start = beginningOf(this.timeline.line, move);
    const [cast, ...answered] = this.timeline.line.slice(start, move.depth + 1);
    if (cast?.input?.type !== 'cast' && cast?.input?.type !== 'activate') return;
    const choices = answered.flatMap((each) => (askedBefore(each)?.need === 'choice' && each.input) || []);
    this.goTo(endOf(this.timeline.line[start - 1] as Move));
    this.act([{ ...cast.input, manual: true }, ...choices]);
  }

  #castsUnreadText(inputs: readonly Input[]): boolean {
    const { state } = this.match.table(this.view().table);
    return inputs.some((input) => input.type === 'cast' && unreadCard(state, this.cards, input.card));
  }

  /** A spell with one legal target is not asked for it, unless the player may well have meant one with hexproof. */
  #passesOverATarget(inputs: readonly Input[]): boolean {
    const last = inputs.at(-1)?.type;
    return (last === 'cast' || last === 'activate') && hasShieldedTarget(this.rehearse(inputs).game);
  }

  /** If the engine fails, that is told when the input is really sent. */
  #onSpareMatch<Result>(attempt: (match: Match<Game>, table: number) => Result): Result | null {
    const {
      cursor: { move },
      table,
    } = this.view();
    this.#scratch ??= newMatch(this.scenario, this.cards, this.#settings);
    this.#scratch.restore(move.after, move.settings);
    try {
      return attempt(this.#scratch, table);
    } catch {
      return null;
    }
  }

  #play(
    inputs: readonly Input[],
    table: number,
    settings: Settings,
    land: (tip: Move) => Partial<View> & Pick<View, 'cursor'>,
  ): void {
    const start = endOf(this.view().cursor.move);
    let { move } = start;
    let input: Input | null = null;
    const due = performance.now() + LONGEST_RUN;
    this.#isYieldPaused = false;
    try {
      for (const [index, given] of inputs.entries()) {
        const isFollowedByAction = (inputs[index + 1]?.type ?? 'answer') !== 'answer';
        for (input = given; input; input = isFollowedByAction ? null : this.#unasked(move, due)) {
          move = this.#send(move, input, table, settings);
        }
      }
      const landing = land(move);
      const hit = this.#breakBetween(start, landing.cursor);
      this.show(
        hit ? { cursor: hit } : { ...landing, isPlayed: isAtRest(landing.cursor) && landing.cursor.move === move },
      );
    } catch (error) {
      const fault = error instanceof Error ? error.message : String(error);
      this.show({ cursor: endOf(move), fault, ...(input && { faultyInput: { input, table } }) });
    }
  }

  #breakBetween(start: Cursor, end: Cursor): Cursor | null {
    const hit = nextBreak(this.timeline.line, start, 1, this.breakpoints, this.cards);
    return hit && !precedes(end, hit) ? hit : null;
  }

  #send(parent: Move, input: Input, table: number, wanted: Settings): Move {
    // A task runs again with each answer, so it must end under the settings that it began with.
    const settings = this.match.table(table).question?.kind === 'priority' ? wanted : parent.settings;
    const { askAll, shortcuts } = this.match.table().settings;
    if (settings.askAll !== askAll || settings.shortcuts !== shortcuts) this.match.restore(parent.after, settings);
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
  #unasked(move: Move, due: number): Input | null {
    const game = this.match.table(move.table);
    const { question } = game;
    if (!question || game.refusal) return null;
    if (question.kind !== 'priority') {
      const awaitsJudge = question.kind === 'mana' && this.doubtsAfter(move).some(({ moment }) => moment === 'cast');
      const isAsked =
        awaitsJudge || question.need === 'choice' || (question.kind === 'targets' && hasShieldedTarget(game));
      return isAsked ? null : { type: 'answer', value: question.suggested };
    }
    const isJudgesMoment = this.#hasUnreadText && (isEdit(move) || doubtsIn(move, this.cards).length > 0);
    if (isJudgesMoment || !this.#yield?.(game)) this.#yield = null;
    const isIdle = this.isWholeGame && !game.settings.shortcuts && question.options.length === 0;
    if (isIdle && this.#hasUnreadText && !isJudgesMoment) return { type: 'pass' };
    if (!this.#yield || this.bots.has(question.player)) return null;
    this.#isYieldPaused = performance.now() > due;
    return this.#isYieldPaused ? null : { type: 'pass' };
  }

  protected override show(change: Partial<View>): void {
    const { move } = change.cursor ?? this.view().cursor;
    if (move !== this.#matchAt) this.match.restore(move.after, move.settings);
    this.#matchAt = move;
    super.show(change);
  }
}
