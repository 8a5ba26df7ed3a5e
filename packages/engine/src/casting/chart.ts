import type { Chart, ChartState, Edge, Task } from '../run/chart.ts';
import { refusal } from '../run/refusals.ts';
import { insist, refuse } from '../run/run.ts';
import type { Game } from '../state/game.ts';
import { exists } from '../state/objects.ts';
import { backToTheTurn } from '../turn/round.ts';
import { announce } from './announce.ts';
import { choose } from './choose.ts';
import { becomeCast, markRefused, reverse } from './ending.ts';
import { legalityRefusal } from './legality.ts';
import { activateManaAbilities } from './mana-step.ts';
import { owesSomething, pay } from './pay.ts';
import { openProposal, proposalOf } from './proposal.ts';
import { chooseTargets, divideAmongTargets } from './targets.ts';
import { lockInTotal } from './total-cost.ts';

/** If a step fails or is abandoned, the whole cast is reversed. */
const step = (rule: string, entry: string, ...edges: Edge[]): ChartState => ({
  rule,
  entry,
  always: [{ guard: 'refused', target: 'reverse' }, ...edges],
});

/** Back to whatever called: step 7 of an outer cast, a resolution, or the player's priority. */
const back: Edge[] = [
  { guard: 'withinCast', target: 'mana' },
  { guard: 'withinResolution', target: 'resolution.instruction' },
  ...backToTheTurn,
];

/** A player may leave the game at any question, and their spell goes with them (800.4a). */
const whileThere =
  (task: Task<Game>): Task<Game> =>
  (game) =>
    exists(game, proposalOf(game).object)
      ? task(game)
      : refuse(refusal('casterLeft', '800.4a', proposalOf(game).player));

/** The eight steps of casting a spell (601.2), which are also those of activating an ability (602.2b). */
export const castingChart: Chart<Game> = {
  id: 'casting',
  states: {
    announce: step('601.2a', 'announce', { target: 'choose' }),
    choose: step('601.2b', 'choose', { target: 'targets' }),
    targets: step('601.2c', 'chooseTargets', { target: 'divide' }),
    divide: step('601.2d', 'divide', { target: 'legality' }),
    legality: step('601.2e', 'checkLegality', { target: 'cost' }),
    cost: step('601.2f', 'lockInTotal', { guard: 'totalIncludesMana', target: 'mana' }, { target: 'pay' }),
    mana: step('601.2g', 'activateManaAbilities', { guard: 'manaReady', target: 'pay' }, { target: 'announce' }),
    pay: step('601.2h', 'pay', { guard: 'somethingUnpaid', target: 'pay' }, { target: 'cast' }),
    cast: step('601.2i', 'becomeCast', ...back),
    reverse: { rule: '733.1', entry: 'reverse', always: back },
  },
  tasks: {
    announce,
    choose: whileThere(choose),
    chooseTargets: whileThere((game) => chooseTargets(game, proposalOf(game).object)),
    divide: whileThere((game) => divideAmongTargets(game, proposalOf(game).object)),
    checkLegality: (game) => insist(legalityRefusal(game, proposalOf(game))),
    lockInTotal,
    activateManaAbilities: whileThere(activateManaAbilities),
    pay: whileThere(pay),
    becomeCast: whileThere(becomeCast),
    reverse,
  },
  guards: {
    refused: ({ state }) => Boolean(openProposal(state)?.refusal),
    totalIncludesMana: (game) => proposalOf(game).ledger?.mana !== '{0}',
    manaReady: (game) => proposalOf(game).manaReady,
    somethingUnpaid: (game) => owesSomething(proposalOf(game)),
    withinCast: ({ state }) => openProposal(state) !== null,
    withinResolution: ({ state }) => state.frames.length > 0,
  },
  onRefusal: markRefused,
};
