import type { Game, GameState, Input, Question, Refusal, Settings, Snapshot, TraceEntry } from '@uhrwerk/engine';

export type Microstep = TraceEntry<GameState>;

/** One input and all that it led to. */
export interface Exchange {
  readonly table: number;
  /** `null` for the set-up. */
  readonly input: Input | null;
  readonly settings: Settings;
  readonly before: Snapshot<Game>;
  readonly after: Snapshot<Game>;
  readonly trace: readonly Microstep[];
  readonly refusal: Refusal | null;
}

export interface Move extends Exchange {
  readonly id: number;
  /** Its index in any line that it is a part of. */
  readonly depth: number;
  /** The depth of the move that began its action: a cast with its answers, or a run of passes. */
  readonly action: number;
  /** Each is a branch. `next` is the one that was taken last. */
  readonly children: Move[];
  next: Move | null;
}

/** Just after one microstep of one move. */
export interface Cursor {
  readonly move: Move;
  readonly index: number;
}

export const endOf = (move: Move): Cursor => ({ move, index: move.trace.length - 1 });
export const isAtRest = ({ move, index }: Cursor): boolean => index === move.trace.length - 1;
export const precedes = (a: Cursor, b: Cursor): boolean => (a.move.depth - b.move.depth || a.index - b.index) < 0;
export const microstepAt = ({ move, index }: Cursor): Microstep => move.trace[index] as Microstep;
export const stateBefore = (cursor: Cursor): GameState => {
  const { move, index } = cursor;
  const { state } = microstepAt(cursor);
  const earlier = move.trace.slice(0, index).findLast((each) => each.state.table === state.table);
  return (earlier ?? move.before[state.table])?.state ?? state;
};
export const askedBefore = ({ before, table }: Exchange): Question | null => before[table]?.question ?? null;

/** The depth at which the move's action began, or the cast that a judge has interrupted with it. */
export function beginningOf(line: readonly Move[], { action }: Move): number {
  const first = line[action];
  const isInCast = first?.before[first.table]?.position.startsWith('casting.') && action > 0;
  return isInCast ? beginningOf(line, line[action - 1] as Move) : action;
}

/** A tree of inputs. Acting in the past opens a branch, and nothing is ever dropped. */
export class Timeline {
  readonly root: Move;
  readonly #line: Move[];
  #count = 1;

  constructor(opening: Exchange) {
    this.root = { ...opening, id: 0, depth: 0, action: 0, children: [], next: null };
    this.#line = [this.root];
  }

  /** The current branch, from the set-up to its last move. */
  get line(): readonly Move[] {
    return this.#line;
  }

  get tip(): Move {
    return this.#line.at(-1) as Move;
  }

  /** `parent` is on the current line. A new move becomes its tip, and one that was made before leads on as it did. */
  add(parent: Move, exchange: Exchange): Move {
    const same = parent.children.find((child) => identityOf(child) === identityOf(exchange));
    if (same) {
      if (same !== parent.next) this.follow(same);
      return same;
    }
    const depth = parent.depth + 1;
    const action = continues(parent, exchange) ? parent.action : depth;
    const move: Move = { ...exchange, id: this.#count++, depth, action, children: [], next: null };
    parent.children.push(move);
    this.follow(move);
    return move;
  }

  /** Makes the branch that begins with this move the current one. Its parent is on the current line. */
  follow(branch: Move): void {
    this.#line.length = branch.depth;
    this.tip.next = branch;
    for (let move: Move | null = branch; move; move = move.next) this.#line.push(move);
  }

  /** The moves that could stand in the place of this one. */
  alternativesTo(move: Move): Move[] {
    return this.#line[move.depth - 1]?.children.filter((child) => child !== move) ?? [];
  }

  /** The moves of the action that begins at this depth. */
  actionAt(depth: number): Move[] {
    let end = depth;
    while (this.#line[end]?.action === depth) end++;
    return this.#line.slice(depth, end);
  }
}

const identityOf = ({ table, input, settings }: Exchange): string =>
  JSON.stringify([table, input, settings.askAll, settings.shortcuts]);

/** These are actions of their own, though the engine asks for them. */
const DECLARATIONS: readonly string[] = ['attackers', 'blockers', 'mulligan', 'reverse'];

function continues(parent: Move, exchange: Exchange): boolean {
  if (parent.input === null || parent.table !== exchange.table) return false;
  switch (exchange.input?.type) {
    case 'cancel':
      return true;
    case 'answer':
      return !DECLARATIONS.includes(askedBefore(exchange)?.kind ?? '');
    case 'pass':
      return parent.input.type === 'pass' && parent.trace.every(({ position }) => position.startsWith('turn.'));
    default:
      return false;
  }
}
