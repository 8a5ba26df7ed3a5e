import type { Chart, Edge } from '../run/chart.ts';
import type { Game } from '../state/game.ts';
import { backToTheTurn } from '../turn/round.ts';
import { beginResolving, finishResolving, followInstruction, resolutionOf, resolvePermanent } from './resolve.ts';

const onward: Edge[] = [{ guard: 'instructionsLeft', target: 'instruction' }, { target: 'finish' }];

/** Resolving the top of the stack (608). */
export const resolutionChart: Chart<Game> = {
  id: 'resolution',
  states: {
    check: { rule: '608.2b', entry: 'beginResolving', always: onward },
    instruction: {
      rule: '608.2c',
      entry: 'followInstruction',
      always: [{ guard: 'withinCast', target: 'casting.announce' }, ...onward],
    },
    finish: { rule: '608.2n', entry: 'finishResolving', always: backToTheTurn },
    permanent: { rule: '608.3', entry: 'resolvePermanent', always: backToTheTurn },
  },
  tasks: { beginResolving, followInstruction, finishResolving, resolvePermanent },
  guards: { instructionsLeft: (game) => resolutionOf(game).todo.length > 0 },
};
