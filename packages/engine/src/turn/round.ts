import { STEPS, type Step } from '../cards/terms.ts';
import type { Edge } from '../run/chart.ts';

/** What must be done before a player gets priority (117.5), and what follows once all have passed (117.4). */
export const round: readonly Edge[] = [
  { guard: 'stateBasedActionsApply', target: 'turn.stateBased' },
  { guard: 'mayReverse', target: 'turn.reversal' },
  { guard: 'triggersAreWaiting', target: 'turn.triggers' },
  { guard: 'somebodyGetsPriority', target: 'turn.priority' },
  { guard: 'permanentIsOnTop', target: 'resolution.permanent' },
  { guard: 'stackIsNotEmpty', target: 'resolution.check' },
];

export const onTo = (step: Step): Edge => ({ guard: `${step}IsNext`, target: `turn.${step}` });

/** The way back from a round of priority, past steps that don't take place, and into extra ones. */
export const toNextStep: readonly Edge[] = STEPS.slice(1).map(onTo);

/** How a cast or a resolution ends. The shortcuts leave out a check for state-based actions that would find none. */
export const backToTheTurn: readonly Edge[] = [
  ...[...round, ...toNextStep].map((edge): Edge => ({ ...edge, shortcut: true })),
  { target: 'turn.stateBased' },
];
