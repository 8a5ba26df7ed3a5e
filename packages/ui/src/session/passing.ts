import { controllerOf, type Game, type Input, objectAt } from '@uhrwerk/engine';
import type { Yield } from './session.ts';

export const untilResolved =
  ({ state }: Game): Yield =>
  (now) =>
    now.state.stack.at(-1) === state.stack.at(-1);

export const untilAllResolved: Yield = ({ state }) => state.stack.length > 0;

export const untilNextTurn =
  ({ state }: Game): Yield =>
  (now) =>
    now.state.turn.number === state.turn.number && now.state.stack.length === 0;

export const untilNextStep =
  (game: Game): Yield =>
  (now) =>
    now.state.step === game.state.step && untilNextTurn(game)(now);

/** The passes that bring priority to the player of this card, if nothing resolves or ends on the way. */
export function passesBefore(game: Game, input: Input, isPerson: (player: number) => boolean): Input[] {
  const { present, priority } = game.state;
  if (!priority || !['cast', 'play', 'activate'].includes(input.type) || !('card' in input)) return [];
  const object = objectAt(game, input.card);
  const player = object.zone === 'battlefield' ? controllerOf(game, input.card) : object.owner;
  const from = present.indexOf(priority.player);
  const round = [...present.slice(from), ...present.slice(0, from)];
  const passing = round.slice(0, Math.max(0, round.indexOf(player)));
  const isPossible = priority.passes + passing.length < present.length && [...passing, player].every(isPerson);
  return isPossible ? passing.map(() => ({ type: 'pass' })) : [];
}
