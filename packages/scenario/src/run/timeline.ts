import { type CardSource, createGame, type Game, type Input, type Match, type Outcome } from '@uhrwerk/engine';
import { LIMITS } from '../limits.ts';
import type { Line, Position, Scenario } from '../scenario.ts';
import type { Entry } from '../script.ts';
import type { Exchange } from './attempt.ts';
import { Chronicle } from './chronicle.ts';
import { isSame } from './decode.ts';
import type { Failure } from './failure.ts';
import { playEntry, RUNNER_SETTINGS, TOO_LONG } from './playback.ts';
import { cardsOf, setupOf } from './setup.ts';

/** One input and all that it led to. */
export interface Move extends Omit<Exchange, 'input' | 'outcome'>, Outcome<Game> {
  /** `null` for the set-up. */
  readonly input: Input | null;
  /** Set if a file asked for it. */
  readonly written?: Written;
}

export interface MoveTree extends Move {
  readonly children: readonly MoveTree[];
}

/** Where a move stands in a file. The recorder leaves such entries as they were written. */
interface Written {
  line: Line;
  /** The index of its entry, on into `unfinished`, and -1 for the set-up. */
  readonly entry: number;
  readonly isFirst: boolean;
  /** How many entries of the script are over after it, if the script could go on from there. */
  completes?: number;
  /** The line has no move after it. `stopped` if that is because an entry failed. */
  ends?: 'whole' | 'stopped';
}

export interface Replay {
  readonly match: Match<Game>;
  /** Each move's first child is on the script's own line. */
  readonly root: MoveTree;
  /** At the failure, or else at `timeline.at`, or else at the set-up. */
  readonly cursor: { readonly move: MoveTree; readonly index: number };
  /** Of the script or of what is unfinished. A branch just ends where it no longer fits. */
  readonly failure: Failure | null;
}

interface Growing extends Move {
  readonly written: Written;
  readonly children: Growing[];
}

/** What one entry did. */
interface Played {
  readonly moves: readonly Growing[];
  /** The last move so far. */
  readonly tip: Growing;
  readonly after: Move['after'];
}

export const entriesOf = ({ script = [], unfinished = [] }: Line): Entry[] => [...script, ...unfinished];

/** Plays a scenario with everything in its `timeline`. Throws if the set-up is wrong. */
export function playTimeline(scenario: Scenario, cards: CardSource): Replay {
  const playing = playingTimeline(scenario, cards);
  for (let step = playing.next(); ; step = playing.next()) if (step.done) return step.value;
}

/** The same, entry by entry. It yields the share of the present line that it has played. */
export function* playingTimeline(scenario: Scenario, cards: CardSource): Generator<number, Replay> {
  const { script = [], timeline: { unfinished = [], branches = [], at } = {} } = scenario;
  const tree = new Tree(createGame(setupOf(scenario, cards), { cards: cardsOf(scenario, cards), ...RUNNER_SETTINGS }));
  const main = yield* tree.grow({ script, unfinished }, [], true);
  let previous = { script, played: main.played };
  for (const { after, ...own } of branches) {
    if (tree.isFull) break;
    const line = { ...own, script: [...previous.script.slice(0, after), ...(own.script ?? [])] };
    const shared = previous.played.slice(0, Math.min(after, previous.script.length));
    previous = { script: line.script, played: (yield* tree.grow(line, shared, false)).played };
  }
  const { match, root } = tree;
  const { played, stop } = main;
  return { match, root, failure: stop?.failure ?? null, cursor: stop?.cursor ?? cursorAt(root, played, at) };
}

class Tree {
  readonly match: Match<Game>;
  readonly root: Growing;
  readonly #chronicle = new Chronicle();
  #inputs = 0;

  constructor(match: Match<Game>) {
    const start = match.save();
    const written = { line: {}, entry: -1, isFirst: false };
    this.match = match;
    this.root = { table: 0, input: null, before: start, after: start, ...match.opening, written, children: [] };
    this.#chronicle.add(match.opening);
  }

  get isFull(): boolean {
    return this.#inputs > LIMITS.replayed;
  }

  /** Plays a line on from the entries that it shares with another. Only the main line's expectations count. */
  *grow(line: Line, shared: readonly Played[], isMain: boolean) {
    const { script = [] } = line;
    const played = [...shared];
    let tip = played.at(-1)?.tip ?? this.root;
    let isRewound = false;
    if (isMain) tip.written.line = line;
    this.match.restore(played.at(-1)?.after ?? this.root.after);
    const entries = entriesOf(line);
    for (const entry of entries.slice(played.length)) {
      const index = played.length;
      yield index / entries.length;
      const result = playEntry(this.match, this.#chronicle, entry);
      const moves = result.exchanges.map((exchange, nth) => {
        tip = childOf(tip, exchange, { line, entry: index, isFirst: nth === 0 });
        return tip;
      });
      this.#inputs += moves.length;
      const fault = this.isFull ? TOO_LONG : isMain || !('expect' in entry) ? result.fault : null;
      if (fault) {
        if (tip.written.line === line) tip.written.ends = 'stopped';
        const place = index < script.length ? ['script', index] : ['timeline', 'unfinished', index - script.length];
        const failure = { ...fault, path: [...place, ...fault.path] };
        return { played, stop: { failure, cursor: { move: tip, index: tip.trace.length - 1 } } };
      }
      // A refused entry takes its passes back too, and then the game is not where the last move left it.
      if (moves.length > 0) isRewound = result.refusal !== null && moves.some(({ input }) => input?.type === 'pass');
      if (index < script.length && !isRewound && tip.written.line === line) tip.written.completes = index + 1;
      played.push({ moves, tip, after: result.after });
    }
    if (tip.written.line === line) tip.written.ends = 'whole';
    return { played, stop: null };
  }
}

/** Lines that begin alike share their moves. */
function childOf(parent: Growing, { outcome, ...exchange }: Exchange, written: Written): Growing {
  const same = parent.children.find(({ table, input }) => table === exchange.table && isSame(input, exchange.input));
  if (same) return same;
  const move = { ...exchange, ...outcome, written, children: [] };
  parent.children.push(move);
  return move;
}

/** A state that a later engine no longer passes through gives way to the end of its entry. */
function cursorAt(root: Growing, played: readonly Played[], at: Position | undefined): Replay['cursor'] {
  const { moves = [], tip = root } = played[Math.min(at?.entry ?? 0, played.length) - 1] ?? {};
  const visits = moves.flatMap((move) =>
    move.trace.flatMap(({ position }, index) => (position === at?.state ? [{ move, index }] : [])),
  );
  return visits[(at?.nth ?? 1) - 1] ?? visits.at(-1) ?? { move: tip, index: tip.trace.length - 1 };
}
