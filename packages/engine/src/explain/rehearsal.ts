import type { Input } from '../run/inputs.ts';
import type { Match } from '../run/match.ts';
import type { PaymentPlan, PriorityOption, Question } from '../run/questions.ts';
import type { Refusal } from '../run/refusals.ts';
import type { Ledger } from '../state/frames.ts';
import { type Game, gameAt } from '../state/game.ts';

/** How a cast or an activation would go. */
export interface Rehearsal {
  readonly refusal: Refusal | null;
  /** It was among the player's options, so a refusal may be the fault of the suggested answers alone. */
  readonly isOffered: boolean;
  /** As it is refused, or else as its total is locked in. */
  readonly game: Game;
  readonly ledger: Ledger | null;
  /** The automatic payment. */
  readonly plan: PaymentPlan | null;
}

/** No cast asks this many questions. */
const MOST_ANSWERS = 200;

/**
 * Sends the inputs, and gives the suggested answers until the cast that they began, or that was under way, is over.
 * It is the game itself that finds what stands in the way, so `match` must be a spare one, and must trace.
 */
export function rehearse(match: Match<Game>, table: number, inputs: readonly Input[]): Rehearsal {
  const start = match.table(table);
  const depth = start.state.frames.length - (start.position.startsWith('casting.') ? 1 : 0);
  let found: Rehearsal = { refusal: null, isOffered: false, game: start, ledger: null, plan: null };
  for (let sent = 0; sent < inputs.length + MOST_ANSWERS; sent++) {
    const input = inputs[sent] ?? suggestedInput(match.table(table), depth);
    if (!input) break;
    if (isOffered(match.table(table).question, input)) found = { ...found, isOffered: true };
    for (const { state, notes, refusal } of match.send(input, table).trace) {
      const frame = state.frames[depth];
      const ledger = frame?.kind === 'proposal' ? frame.ledger : null;
      if (ledger && !found.ledger) found = { ...found, ledger, game: gameAt(start, state) };
      if (refusal) return { ...found, refusal, game: gameAt(start, state) };
      for (const note of notes) {
        if (note.kind === 'answer' && note.question.kind === 'mana') found = { ...found, plan: note.question.plan };
      }
      if (!frame && found.ledger) return found;
    }
  }
  return found;
}

function suggestedInput({ question, state }: Game, depth: number): Input | null {
  const isOpen = question && question.kind !== 'priority' && state.frames[depth]?.kind === 'proposal';
  return isOpen ? { type: 'answer', value: question.suggested } : null;
}

export function isOffered(question: Question | null, input: Input): boolean {
  if (question?.kind !== 'priority' || (input.type !== 'cast' && input.type !== 'play' && input.type !== 'activate'))
    return false;
  const partOf = (action: PriorityOption['action']) => (action.type === 'activate' ? action.ability : action.face) ?? 0;
  return question.options.some(
    ({ action }) => action.type === input.type && action.card === input.card && partOf(action) === partOf(input),
  );
}
