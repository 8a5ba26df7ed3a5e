import type { Match, Snapshot } from '../run/match.ts';
import type { Refusal } from '../run/refusals.ts';
import type { TraceEntry } from '../run/trace.ts';
import type { Direction, TableNote, TableState } from '../table/state.ts';
import { type Entry, inputFor } from './entries.ts';
import { createPaperGame } from './game.ts';
import { type Plan, setupOf } from './plan.ts';
import type { PaperGame } from './turn.ts';

/** Undo replays from the last checkpoint, so it costs the same however long the evening is. */
const CHECKPOINT_EVERY = 32;

/** One microstep of a table's chart. */
export interface Happening {
  /** From 0. */
  readonly table: number;
  readonly from: string;
  readonly position: string;
  readonly notes: readonly TableNote[];
}

/** An entry, and what came of it. */
export interface Step {
  readonly entry: Entry;
  readonly happenings: readonly Happening[];
}

/** A game on paper as a log of entries, with undo and redo. The plan and the entries are all there is to store. */
export class Evening {
  readonly plan: Plan;
  /** What set-up did. */
  readonly opening: readonly Happening[];
  readonly #match: Match<PaperGame>;
  readonly #steps: Step[] = [];
  readonly #checkpoints: Snapshot<PaperGame>[];
  #done = 0;
  #lastTables: readonly TableState[] = [];

  /** It throws a `SetupError` if the plan makes no game. */
  constructor(plan: Plan) {
    this.plan = plan;
    this.#match = createPaperGame(setupOf(plan), { trace: true, askAll: true });
    const { trace } = this.#answerRolls(plan.tables.map(({ direction }) => direction));
    this.opening = [...this.#match.opening.trace, ...trace].map(happeningOf);
    this.#checkpoints = [this.#match.save()];
  }

  get tables(): readonly TableState[] {
    return this.#match.save().map(({ state }) => state);
  }

  /** As they are with everything redone. */
  get lastTables(): readonly TableState[] {
    return this.#done < this.#steps.length ? this.#lastTables : this.tables;
  }

  /** All of them: the first `done` stand, and the rest can be redone. */
  get steps(): readonly Step[] {
    return this.#steps;
  }

  get done(): number {
    return this.#done;
  }

  /** Plays an entry and forgets what was undone, unless it is refused: then nothing changes. */
  add(entry: Entry): Refusal | null {
    const played = this.#play(entry);
    if ('code' in played) return played;
    this.forgetUndone();
    this.#steps.push(played);
    this.#done++;
    if (this.#done % CHECKPOINT_EVERY === 0) this.#checkpoints.push(this.#match.save());
    return null;
  }

  /** Undoes or redoes until so many steps stand. */
  goTo(done: number): void {
    const target = Math.max(0, Math.min(done, this.#steps.length));
    if (target === this.#done) return;
    this.#lastTables = this.lastTables;
    const checkpoint = Math.floor(target / CHECKPOINT_EVERY);
    this.#match.restore(this.#checkpoints[checkpoint] as Snapshot<PaperGame>);
    for (const { entry } of this.#steps.slice(checkpoint * CHECKPOINT_EVERY, target)) this.#play(entry);
    this.#done = target;
  }

  forgetUndone(): void {
    this.#steps.length = this.#done;
    this.#checkpoints.length = Math.floor(this.#done / CHECKPOINT_EVERY) + 1;
  }

  #play(entry: Entry): Step | Refusal {
    const table = entry.table - 1;
    const sent = this.#match.send(inputFor(this.#match.table(table).state, entry), table);
    if (sent.refusal) return sent.refusal;
    const { rolls, trace } = this.#answerRolls(entry.rolls ?? []);
    return {
      entry: rolls.length > 0 ? { ...entry, rolls } : entry,
      happenings: [...sent.trace, ...trace].map(happeningOf),
    };
  }

  /** Answers with what was rolled before, as far as that goes, and then rolls. */
  #answerRolls(earlier: readonly Direction[]) {
    const rolls: Direction[] = [];
    const trace: TraceEntry[] = [];
    for (;;) {
      const table = this.#match.save().findIndex(({ question }) => question?.kind === 'roll');
      if (table === -1) return { rolls, trace };
      const roll = earlier[rolls.length] ?? (this.#match.table(table).question?.suggested as Direction);
      const answered = this.#match.answer(roll, table);
      if (answered.refusal) throw new RangeError(`"${roll}" is no direction`);
      rolls.push(roll);
      trace.push(...answered.trace);
    }
  }
}

/** Without the state, of which a long evening would keep too many. */
const happeningOf = ({ state, from, position, notes }: TraceEntry): Happening => ({
  table: state.table,
  from,
  position,
  notes: notes.filter(({ kind }) => kind !== 'answer') as TableNote[],
});
