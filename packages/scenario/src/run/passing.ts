import { type Game, type PlayerId, refusal } from '@uhrwerk/engine';
import { LIMITS } from '../limits.ts';
import type { Destination, Pairs } from '../script.ts';
import type { Attempt } from './attempt.ts';
import { Declaration } from './declarations.ts';
import { Failed, Refused } from './failure.ts';
import { pick, plainName } from './names.ts';
import { requirePlayer } from './placements.ts';

const hasPriority = ({ question }: Game, player: PlayerId) =>
  question?.kind === 'priority' && question.player === player;

export const isSameStep = ({ state: a }: Game, { state: b }: Game): boolean =>
  a.turn.number === b.turn.number && a.step === b.step;

export function passTo(attempt: Attempt, player: PlayerId): void {
  while (!hasPriority(attempt.game, player)) {
    const { state, question } = attempt.game;
    if (!question) throw new Refused(refusal('gameOver', ''));
    if (!state.present.includes(player)) {
      const isPlaying = state.seats[player]?.status === 'playing';
      throw new Refused(isPlaying ? refusal('buildingUp', 'E8', player) : refusal('notInGame', '800.4a', player));
    }
    attempt.pass();
  }
}

export function resolve(attempt: Attempt, what: 'top' | 'all'): void {
  const top = attempt.game.state.stack.at(-1);
  if (what === 'top' && top === undefined) throw new Failed('unreachable', 'Nothing is on the stack to resolve.');
  const isDue = ({ state }: Game) => state.stack.some((id) => what === 'all' || id === top);
  while (attempt.game.question && isDue(attempt.game)) attempt.pass();
}

/** Where `advance` would stop, if the active player has priority. */
export function destinationOf(game: Game): { player: PlayerId; step: Game['state']['step']; buildUp: number } | null {
  const { turn, step } = game.state;
  return hasPriority(game, turn.player) ? { player: turn.player, step, buildUp: turn.buildUp } : null;
}

export function advance(attempt: Attempt, { player: name, step, buildUp }: Destination): void {
  const start = attempt.game;
  const player = name === undefined ? start.state.turn.player : requirePlayer(start.state.seats, name);
  let hasMoved = false;
  while (attempt.game.question) {
    attempt.pass();
    hasMoved ||= !isSameStep(start, attempt.game);
    const here = destinationOf(attempt.game);
    if (hasMoved && here?.player === player && here.step === step && here.buildUp === (buildUp ?? 0)) return;
    if (attempt.game.state.turn.number - start.state.turn.number > LIMITS.turns) {
      const message = `${plainName(start, player)} gets no priority in their ${step} step within ${LIMITS.turns} turns.`;
      throw new Failed('unreachable', message);
    }
  }
}

/** Goes on to this turn's next declaration of that kind, and makes it. */
export function declare(attempt: Attempt, kind: Declaration['kind'], pairs: Pairs): void {
  const declaration = new Declaration(kind, pairs);
  const start = attempt.game;
  const isThisTurn = () => attempt.game.question && attempt.game.state.turn.number === start.state.turn.number;
  const isThere = () => attempt.game.state.step === kind && !isSameStep(start, attempt.game);
  attempt.declaration = declaration;
  while (!declaration.isAsked && !isThere() && isThisTurn()) attempt.pass();
  const [undeclared] = declaration.pairs;
  const rule = kind === 'attackers' ? '508.1' : '509.1';
  if (undeclared) throw new Refused(refusal('notOffered', rule, pick(attempt.game, undeclared[0], [])));
  if (!declaration.isAsked && attempt.game.question && !isThere()) throw new Refused(refusal('notAsked', rule));
}
