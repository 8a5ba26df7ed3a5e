import {
  type CardSource,
  createGame,
  type Game,
  type GameSetup,
  type Input,
  type Refusal,
  type Settings,
} from '@uhrwerk/engine';
import { isSame } from '../run/decode.ts';
import { RUNNER_SETTINGS } from '../run/playback.ts';

/** An input that a person or a bot gave. */
export interface Move {
  readonly input: Input;
  readonly table?: number;
  /** The game's settings from this input on, if they changed. */
  readonly settings?: Partial<Settings>;
}

/** An input as the runner would have to give it. */
export interface Sent {
  readonly table: number;
  readonly before: Game;
  readonly input: Input;
  readonly refusal: Refusal | null;
  /** `null` if the engine threw. */
  readonly after: Game | null;
}

/** How far past a move the fault may lie that it ran into, when the game was taking shortcuts. */
const INPUTS_TO_A_CRASH = 1_000;

function momentOf({ state, question }: Game): unknown {
  if (!question) return null;
  const { kind, player, source, need } = question;
  return [kind, player, source, need, state.turn.number, state.step, state.stack, state.frames.length];
}

const defaultInput = ({ question }: Game): Input =>
  !question || question.kind === 'priority' ? { type: 'pass' } : { type: 'answer', value: question.suggested };

/**
 * Plays the moves in their own settings and, alongside, in the runner's. There the game asks much more, and gets the
 * passes and answers that the first took for granted.
 */
export function retrace(
  setup: GameSetup,
  moves: readonly Move[],
  cards: CardSource,
  settings: Partial<Settings>,
): Sent[] {
  const original = createGame(setup, { cards, ...settings, trace: false });
  const twin = createGame(setup, { cards, ...RUNNER_SETTINGS, trace: false });
  const sent: Sent[] = [];

  function send(input: Input, table: number): boolean {
    const before = twin.table(table);
    try {
      const { refusal } = twin.send(input, table);
      sent.push({ table, before, input, refusal, after: twin.table(table) });
      return true;
    } catch {
      sent.push({ table, before, input, refusal: null, after: null });
      return false;
    }
  }

  function catchUp(table: number): boolean {
    const goal = original.table(table);
    while (!isSame(momentOf(twin.table(table)), momentOf(goal))) {
      const game = twin.table(table);
      if (!game.question || game.state.turn.number > goal.state.turn.number || isStuck(sent)) {
        throw new Error(`Without shortcuts the game takes another course, in turn ${goal.state.turn.number}`);
      }
      if (!send(defaultInput(game), table)) return false;
    }
    return true;
  }

  const tables = Array.from({ length: twin.tableCount }, (_, table) => table);
  if (!tables.every(catchUp)) return sent;
  for (const { input, table = 0, settings: changed } of moves) {
    if (changed) original.restore(original.save(), { ...changed, trace: false });
    const asked = original.table(table).question;
    try {
      const { refusal } = original.send(input, table);
      if (refusal && original.table(table).question === asked) continue;
    } catch {
      // The game broke here. The script is to run into the same fault.
      let isWhole = send(input, table);
      for (let more = 0; isWhole && more < INPUTS_TO_A_CRASH && twin.table(table).question; more++) {
        isWhole = send(defaultInput(twin.table(table)), table);
      }
      break;
    }
    if (!send(input, table) || !catchUp(table) || !tables.every(catchUp)) break;
  }
  return sent;
}

function isStuck(sent: readonly Sent[]): boolean {
  const last = sent.at(-1);
  return last !== undefined && last.after?.question === last.before.question && last.refusal !== null;
}
