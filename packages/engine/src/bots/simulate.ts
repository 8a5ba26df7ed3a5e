import { subSeed } from './chance.ts';
import { type GameError, type GameReport, type PlayOptions, playGame } from './play.ts';

export interface SimulateOptions extends PlayOptions {
  readonly games: number;
  /** With its index it gives each game its own seed. The default is the set-up's. */
  readonly seed?: number;
  /** The index of the first game, so that jobs which share a run play the games that one job would. */
  readonly first?: number;
  readonly onGame?: (report: GameReport, index: number) => void;
}

export interface Summary {
  readonly games: number;
  readonly turns: number;
  readonly inputs: number;
  readonly casts: number;
  readonly refusals: number;
  /** By seat. A shared win counts for each who shares it. */
  readonly wins: readonly number[];
  readonly draws: number;
  /** Games that broke, or reached the turn limit without a result. */
  readonly unfinished: number;
  /** The turns of each game. */
  readonly lengths: readonly number[];
  readonly errors: readonly GameError[];
}

export function simulate({ games, seed, first = 0, onGame, ...options }: SimulateOptions): Summary {
  const summaries: Summary[] = [];
  for (let index = first; index < first + games; index++) {
    const setup = { ...options.setup, seed: subSeed(seed ?? options.setup.seed ?? 1, index) };
    const report = playGame({ ...options, setup });
    summaries.push(summaryOf(report, setup.players.length));
    onGame?.(report, index);
  }
  return mergeSummaries(summaries);
}

function summaryOf({ turns, inputs, casts, refusals, winners, error }: GameReport, seats: number): Summary {
  return {
    games: 1,
    turns,
    inputs,
    casts,
    refusals,
    wins: Array.from({ length: seats }, (_, seat) => (winners?.includes(seat) ? 1 : 0)),
    draws: winners?.length === 0 ? 1 : 0,
    unfinished: winners ? 0 : 1,
    lengths: [turns],
    errors: error ? [error] : [],
  };
}

export function mergeSummaries(parts: readonly Summary[]): Summary {
  const total = (of: (part: Summary) => number) => parts.reduce((sum, part) => sum + of(part), 0);
  const seats = parts.reduce((most, { wins }) => Math.max(most, wins.length), 0);
  return {
    games: total(({ games }) => games),
    turns: total(({ turns }) => turns),
    inputs: total(({ inputs }) => inputs),
    casts: total(({ casts }) => casts),
    refusals: total(({ refusals }) => refusals),
    wins: Array.from({ length: seats }, (_, seat) => total(({ wins }) => wins[seat] ?? 0)),
    draws: total(({ draws }) => draws),
    unfinished: total(({ unfinished }) => unfinished),
    lengths: parts.flatMap(({ lengths }) => lengths),
    errors: parts.flatMap(({ errors }) => errors),
  };
}
