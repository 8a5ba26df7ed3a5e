import type { CardSource } from './cards/card.ts';
import { castingChart } from './casting/chart.ts';
import { cardPlugIn } from './lifecycle/plug-in.ts';
import { cached } from './mana/cached.ts';
import { resolutionChart } from './resolution/chart.ts';
import type { Rules } from './run/chart.ts';
import { buildMachine } from './run/machine.ts';
import { Match } from './run/match.ts';
import type { Settings } from './run/run.ts';
import { fork, type Game } from './state/game.ts';
import type { Prints } from './state/printed.ts';
import type { GameSetup } from './state/setup.ts';
import { exchange, SetupError, tableChart, tableCount } from './table/index.ts';
import { turnChart } from './turn/chart.ts';
import { INTERVENTIONS, intervene } from './turn/interventions.ts';
import { breakChain } from './turn/loops.ts';
import { setUpTable } from './turn/set-up.ts';
import { shortcut } from './turn/shortcut.ts';

const rules: Rules<Game> = {
  charts: [tableChart(cardPlugIn), turnChart, castingChart, resolutionChart],
  final: 'table.over',
  shortcut,
  fork,
  interventions: INTERVENTIONS,
  intervene,
  onDecision: breakChain,
  exchange,
};

/** The XState machine that runs every game with cards. Its states are named `chart.state`. */
export const gameMachine = buildMachine('game', rules);

export interface GameOptions extends Partial<Settings> {
  readonly cards: CardSource;
}

const printsOf = cached((_: CardSource): Prints => ({ byKey: new Map(), bySlot: [] }));

/** Sets a game up and runs it to its first question. It throws a `SetupError` if the set-up makes no game. */
export function createGame(setup: GameSetup, options: GameOptions): Match<Game> {
  const tables = Array.from({ length: tableCount(setup) }, (_, table) => tableAtStart(setup, table, options));
  return new Match(gameMachine, rules, tables);
}

/** The first event for an actor of `gameMachine` that you create yourself. One actor is one table. */
export function startEvent(setup: GameSetup, options: GameOptions): { readonly type: 'start'; readonly run: Game } {
  if (tableCount(setup) > 1) throw new SetupError('Two tables take two actors, which createGame connects', ['players']);
  return { type: 'start', run: tableAtStart(setup, 0, options) };
}

function tableAtStart(setup: GameSetup, table: number, options: GameOptions): Game {
  const { cards, trace = false, shortcuts = true, askAll = false } = options;
  return setUpTable(setup, table, { cards, prints: printsOf(cards), settings: { trace, shortcuts, askAll } });
}
