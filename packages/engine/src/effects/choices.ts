import type { Question } from '../run/questions.ts';
import type { Refusal } from '../run/refusals.ts';
import { ask } from '../run/run.ts';
import type { Game } from '../state/game.ts';
import type { EntityId } from '../state/ids.ts';

type Choice = Pick<Question<'cards'>, 'player' | 'source' | 'purpose' | 'candidates' | 'min' | 'max'> & {
  readonly ordered?: boolean;
  readonly suggested?: readonly EntityId[];
};

/** A choice of objects or players. Who has fewer than it calls for chooses them all (609.3). */
export function chooseAmong(
  game: Game,
  choice: Choice,
  check?: (ids: readonly EntityId[]) => Refusal | null,
): readonly EntityId[] {
  const { player, source, purpose, candidates, ordered = false } = choice;
  const max = Math.min(choice.max, candidates.length);
  const min = Math.min(choice.min, max);
  const isForced = max === 0 || (min === candidates.length && !(ordered && min > 1));
  const suggested = choice.suggested ?? candidates.slice(0, purpose === 'search' ? max : min);
  const need = isForced ? 'forced' : purpose === 'libraryOrder' ? 'routine' : 'choice';
  return ask(game, { kind: 'cards', player, source, need, suggested, purpose, candidates, min, max, ordered }, check);
}
