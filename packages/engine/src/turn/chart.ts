import { STEPS, type Step } from '../cards/terms.ts';
import { dealCombatDamage, declareAttackers, declareBlockers } from '../combat/index.ts';
import { permanentIsOnTop } from '../resolution/resolve.ts';
import type { Chart, ChartState, Task } from '../run/chart.ts';
import { keepWithin } from '../run/limits.ts';
import type { Game } from '../state/game.ts';
import { offerReversal } from '../table/index.ts';
import { orderedTriggerIsWaiting, stackNextTrigger, triggersAreWaiting } from '../triggers/stack-triggers.ts';
import { playLand } from './lands.ts';
import { endsInLoop } from './loops.ts';
import { giveActivePlayerPriority, nextHolder, offerPriority, pass } from './priority.ts';
import { onTo, round, toNextStep } from './round.ts';
import { addLore } from './sagas-and-days.ts';
import { performStateBasedActions, reopenPriority, stateBasedActionsApply } from './state-based.ts';
import { activePlayerIsIn, beginStep, cleanupStep, drawStep, nextStep, untapStep } from './steps.ts';

const step = (rule: string, entry: string, next: Step): ChartState => ({ rule, entry, always: [...round, onTo(next)] });

const begin =
  (name: Step, turnBasedAction?: Task<Game>): Task<Game> =>
  (game) => {
    beginStep(game, name);
    turnBasedAction?.(game);
  };

/** One turn (500), and the round of priority that each of its steps holds. */
export const turnChart: Chart<Game> = {
  id: 'turn',
  states: {
    untap: { rule: '502', entry: 'untapStep', always: [onTo('upkeep')] },
    upkeep: step('503', 'upkeepStep', 'draw'),
    draw: step('504', 'drawStep', 'main1'),
    main1: step('505', 'firstMainPhase', 'beginCombat'),
    beginCombat: step('507', 'beginCombat', 'attackers'),
    attackers: step('508', 'declareAttackers', 'blockers'),
    blockers: step('509', 'declareBlockers', 'firstStrike'),
    firstStrike: step('510.4', 'firstStrikeDamage', 'damage'),
    damage: step('510', 'combatDamage', 'endCombat'),
    endCombat: step('511', 'endCombat', 'main2'),
    main2: step('505', 'secondMainPhase', 'end'),
    end: step('513', 'endStep', 'cleanup'),
    cleanup: { rule: '514', entry: 'cleanupStep', always: round.slice(0, 3) },

    stateBased: { rule: '704.3', entry: 'performStateBasedActions', always: round },
    reversal: { rule: 'U3', entry: 'offerReversal', always: round },
    triggers: {
      rule: '603.3',
      entry: 'stackNextTrigger',
      always: [{ guard: 'orderedTriggerIsWaiting', target: 'triggers' }, ...round],
    },
    priority: {
      rule: '117.3',
      entry: 'offerPriority',
      on: {
        pass: { task: 'pass' },
        play: { task: 'playLand' },
        cast: { target: 'casting.announce' },
        activate: { target: 'casting.announce' },
      },
      always: round,
    },
    resume: { rule: '117.3a', entry: 'resumeTurn', always: round },
  },
  always: [...toNextStep, { target: 'table.nextTurn' }],
  tasks: {
    untapStep,
    upkeepStep: begin('upkeep'),
    drawStep,
    firstMainPhase: begin('main1', addLore),
    beginCombat: begin('beginCombat'),
    declareAttackers: begin('attackers', (game) => activePlayerIsIn(game) && declareAttackers(game)),
    declareBlockers: begin('blockers', declareBlockers),
    firstStrikeDamage: begin('firstStrike', (game) => dealCombatDamage(game, 'firstStrike')),
    combatDamage: begin('damage', (game) => dealCombatDamage(game, 'damage')),
    endCombat: begin('endCombat'),
    secondMainPhase: begin('main2'),
    endStep: begin('end'),
    cleanupStep,
    performStateBasedActions,
    offerReversal,
    stackNextTrigger(game) {
      if (!orderedTriggerIsWaiting(game) && endsInLoop(game)) return;
      keepWithin('triggers', game.state.triggers.length + game.state.stack.length);
      reopenPriority(game);
      stackNextTrigger(game);
    },
    offerPriority,
    pass,
    playLand,
    resumeTurn: giveActivePlayerPriority,
  },
  guards: {
    stateBasedActionsApply,
    mayReverse: ({ state }) => state.mayReverse,
    triggersAreWaiting,
    orderedTriggerIsWaiting,
    somebodyGetsPriority: (game) => nextHolder(game) !== null,
    permanentIsOnTop,
    stackIsNotEmpty: ({ state }) => state.stack.length > 0,
    ...Object.fromEntries(STEPS.map((name) => [`${name}IsNext`, (game: Game) => nextStep(game) === name])),
  },
};
