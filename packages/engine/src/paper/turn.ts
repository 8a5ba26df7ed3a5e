import type { Chart } from '../run/chart.ts';
import { offer, type Run } from '../run/run.ts';
import type { TurnPlugIn } from '../table/plug-in.ts';

/** One table of a game whose cards are on paper. Its state is the table's and nothing more. */
export type PaperGame = Run;

export const paperChart: Chart<PaperGame> = {
  id: 'paper',
  states: {
    turn: {
      rule: '500.1',
      entry: 'awaitEndOfTurn',
      on: { pass: { target: 'table.nextTurn' } },
      // After an intervention the same turn goes on.
      always: [{ target: 'turn' }],
    },
  },
  tasks: {
    awaitEndOfTurn: (run) =>
      offer(run, { kind: 'paperTurn', player: run.state.turn.player, source: null, need: 'choice', suggested: null }),
  },
  guards: {},
};

const leftToPlayers = () => {};

/** The players handle their own cards. The trace's notes say when. */
export const paperPlugIn: TurnPlugIn<PaperGame> = {
  states: { begin: 'paper.turn', resume: 'paper.turn' },
  deal: leftToPlayers,
  isChoosingHands: () => false,
  mulligan: leftToPlayers,
  // They give the number with `reportEliminations`.
  countPermanents: () => 0,
  remove: leftToPlayers,
  missTurn: leftToPlayers,
  extraUntap: leftToPlayers,
  reEnter: leftToPlayers,
  addPlayer: leftToPlayers,
  pack: () => null,
  unpack: leftToPlayers,
  tableChanged: leftToPlayers,
};
