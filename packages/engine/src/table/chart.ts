import { rollDirection } from '../clockwise/direction.ts';
import { beginBuildUpTurn, beginFirstFullTurn, reEnter, sitOut } from '../clockwise/re-entry.ts';
import { takeExtraUntap } from '../clockwise/rewards.ts';
import { changeTable } from '../clockwise/two-tables.ts';
import type { Chart, Edge } from '../run/chart.ts';
import type { Run } from '../run/run.ts';
import type { TurnPlugIn } from './plug-in.ts';
import type { Due } from './state.ts';
import { passTurn, takeExtraTurn, takeSeats } from './turn-order.ts';

const isDue = (due: Due) => (run: Run) => run.state.due === due;

/** Whose turn it is, and all that happens between two turns. A finished turn goes to `table.nextTurn`. */
export function tableChart<R extends Run>(plugIn: TurnPlugIn<R>): Chart<R> {
  const toFirstTurn: Edge[] = [{ guard: 'turnUnderWay', target: plugIn.states.resume }, { target: 'openingHands' }];
  const toMulligan: Edge[] = [{ guard: 'choosingHands', target: 'mulligan' }, { target: 'nextTurn' }];
  const toNextTurn: Edge[] = [{ target: 'nextTurn' }];
  const toTurn: Edge[] = [{ target: plugIn.states.begin }];
  return {
    id: 'table',
    states: {
      setUp: {
        rule: '103.1',
        entry: 'takeSeats',
        always: [{ guard: 'directionOpen', target: 'firstRoll' }, ...toFirstTurn],
      },
      firstRoll: { rule: 'U2', entry: 'rollFirstDirection', always: toFirstTurn },
      openingHands: { rule: '103.5', entry: 'deal', always: toMulligan },
      mulligan: { rule: '103.5', entry: 'mulligan', always: toMulligan },
      nextTurn: {
        rule: '800.4k',
        entry: 'passTurn',
        always: [
          { guard: 'turnBegun', target: plugIn.states.begin },
          { guard: 'extraUntapDue', target: 'extraUntap' },
          { guard: 'buildUpDue', target: 'buildUp' },
          { guard: 'firstFullTurnDue', target: 'firstFullTurn' },
          { guard: 'extraTurnDue', target: 'extraTurn' },
          { guard: 'newRoundDue', target: 'newRound' },
          { guard: 'sitOutDue', target: 'sitOut' },
          { guard: 'changeTableDue', target: 'changeTable' },
          { guard: 'reEntryDue', target: 'reEntry' },
          { target: 'deserted' },
        ],
      },
      extraUntap: { rule: 'E4', entry: 'takeExtraUntap', always: toNextTurn },
      extraTurn: { rule: '500.7', entry: 'takeExtraTurn', always: toTurn },
      newRound: { rule: 'U4', entry: 'rollRoundDirection', always: toNextTurn },
      sitOut: { rule: 'E5', entry: 'sitOut', always: toNextTurn },
      changeTable: { rule: 'E7', entry: 'changeTable', always: toNextTurn },
      reEntry: { rule: 'E6', entry: 'reEnter', always: [{ target: 'openingHands' }] },
      buildUp: { rule: 'E8', entry: 'beginBuildUpTurn', always: toTurn },
      firstFullTurn: { rule: 'E9', entry: 'beginFirstFullTurn', always: toTurn },
      // All have gone home from this table while the other plays on.
      deserted: { rule: 'E12', entry: 'rest', always: [{ guard: 'someoneSeated', target: 'nextTurn' }] },
      over: { rule: '104.1', entry: 'rest' },
    },
    tasks: {
      takeSeats,
      rollFirstDirection: (run) => rollDirection(run, 'U2'),
      rollRoundDirection: (run) => rollDirection(run, 'U4'),
      deal: plugIn.deal,
      mulligan: plugIn.mulligan,
      passTurn: (run) => passTurn(run, plugIn),
      takeExtraUntap: (run) => takeExtraUntap(run, plugIn),
      takeExtraTurn: (run) => takeExtraTurn(run, plugIn),
      sitOut,
      changeTable: (run) => changeTable(run, plugIn),
      reEnter: (run) => reEnter(run, plugIn),
      beginBuildUpTurn: (run) => beginBuildUpTurn(run, plugIn),
      beginFirstFullTurn: (run) => beginFirstFullTurn(run, plugIn),
      rest: () => {},
    },
    guards: {
      directionOpen: ({ state }) => state.direction === null && state.format.name !== 'free-for-all',
      turnUnderWay: ({ state }) => state.turn.number > 0,
      choosingHands: plugIn.isChoosingHands,
      turnBegun: isDue('turn'),
      extraUntapDue: isDue('extraUntap'),
      buildUpDue: isDue('buildUp'),
      firstFullTurnDue: isDue('firstFullTurn'),
      extraTurnDue: isDue('extraTurn'),
      newRoundDue: isDue('newRound'),
      sitOutDue: isDue('sitOut'),
      changeTableDue: isDue('changeTable'),
      reEntryDue: isDue('reEntry'),
      someoneSeated: ({ state }) => state.order.length > 0,
    },
  };
}
