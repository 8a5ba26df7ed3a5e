import type { Game, Input, Match, Refusal, Snapshot } from '@uhrwerk/engine';
import { isSame } from '../run/decode.ts';
import type { Move } from '../run/timeline.ts';

/** An input that a person or a bot gave, in any settings. `after` is `null` if the engine threw. */
export type Given = Pick<Move, 'table' | 'input' | 'before' | 'refusal'> & { readonly after: Snapshot<Game> | null };

/** An input as the runner would have to give it. */
export interface Sent {
  /** The input that it is, or that it follows from. */
  readonly given: Given;
  readonly table: number;
  readonly snapshot: Snapshot<Game>;
  readonly before: Game;
  readonly input: Input;
  readonly refusal: Refusal | null;
  /** `null` if the engine threw. */
  readonly after: Game | null;
}

/** How far past a move the fault may lie that it ran into, when the game was taking shortcuts. */
const INPUTS_TO_A_CRASH = 1_000;

function momentOf({ state, question }: Snapshot<Game>[number]): unknown {
  if (!question) return null;
  const { kind, player, source, need } = question;
  return [kind, player, source, need, state.turn.number, state.step, state.stack, state.frames.length];
}

const defaultInput = ({ question }: Game): Input =>
  !question || question.kind === 'priority' ? { type: 'pass' } : { type: 'answer', value: question.suggested };

/**
 * Plays a game again in the runner's settings. There it asks much more, and gets the passes and answers that the first
 * took for granted. Each input is played once, however often it is asked for.
 */
export class Retracer {
  readonly #twin: Match<Game>;
  readonly #known = new WeakMap<Given, { readonly sent: readonly Sent[]; readonly after: Snapshot<Game> }>();
  #now: Snapshot<Game>;

  constructor(twin: Match<Game>) {
    this.#twin = twin;
    this.#now = twin.save();
  }

  /** `start` is in the runner's settings. */
  retrace(start: Snapshot<Game>, inputs: readonly Given[]): Sent[] {
    let at = start;
    return inputs.flatMap((given) => {
      const known = this.#known.get(given) ?? this.#play(given, at);
      this.#known.set(given, known);
      at = known.after;
      return known.sent;
    });
  }

  #play(given: Given, from: Snapshot<Game>) {
    const { table, input, before, after, refusal } = given;
    const sent: Sent[] = [];
    if (refusal && after?.[table]?.question === before[table]?.question) return { sent, after: from };
    if (this.#now !== from) this.#twin.restore(from);
    this.#now = from;
    let isWhole = input === null || this.#send(sent, given, input, table);
    // If the game broke here, the script is to run into the same fault.
    while (!after && isWhole && sent.length < INPUTS_TO_A_CRASH && this.#twin.table(table).question) {
      isWhole = this.#send(sent, given, defaultInput(this.#twin.table(table)), table);
    }
    for (const each of after ? [table, ...after.keys()] : []) isWhole &&= this.#catchUp(sent, given, each);
    return { sent, after: this.#now };
  }

  #catchUp(sent: Sent[], given: Given, table: number): boolean {
    const goal = given.after?.[table];
    while (goal && !isSame(momentOf(this.#twin.table(table)), momentOf(goal))) {
      const game = this.#twin.table(table);
      if (!game.question || game.state.turn.number > goal.state.turn.number || isStuck(sent)) {
        throw new Error(`Without shortcuts the game takes another course, in turn ${goal.state.turn.number}`);
      }
      if (!this.#send(sent, given, defaultInput(game), table)) return false;
    }
    return true;
  }

  #send(sent: Sent[], given: Given, input: Input, table: number): boolean {
    const attempt = { given, table, snapshot: this.#now, before: this.#twin.table(table), input };
    try {
      const { refusal } = this.#twin.send(input, table);
      sent.push({ ...attempt, refusal, after: this.#twin.table(table) });
      this.#now = this.#twin.save();
      return true;
    } catch {
      sent.push({ ...attempt, refusal: null, after: null });
      return false;
    }
  }
}

function isStuck(sent: readonly Sent[]): boolean {
  const last = sent.at(-1);
  return last !== undefined && last.after?.question === last.before.question && last.refusal !== null;
}
