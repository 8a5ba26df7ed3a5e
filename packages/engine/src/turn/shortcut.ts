import type { Rules } from '../run/chart.ts';
import type { Game } from '../state/game.ts';

const states = (chart: string, keys: string): string[] => keys.split(' ').map((key) => `${chart}.${key}`);

const ROUND = [
  ...states('turn', 'stateBased reversal triggers'),
  ...states('resolution', 'permanent check instruction instruction finish'),
];

/** From an input to the next question, which is most often asked by the next player's main phase. */
export const shortcut: Rules<Game>['shortcut'] = {
  from: [
    ...states('turn', 'priority attackers blockers'),
    ...states('casting', 'targets choose'),
    'table.mulligan',
    ...states('turn', 'damage reversal triggers'),
    'resolution.instruction',
  ],
  line: [
    ...states('table', 'mulligan mulligan mulligan'),
    'turn.priority',
    ...states('casting', 'announce choose targets divide legality cost mana pay cast'),
    ...ROUND,
    ...ROUND,
    ...ROUND,
    ...states('turn', 'draw main1 beginCombat attackers blockers firstStrike damage'),
    ...ROUND,
    ...states('turn', 'endCombat main2 end cleanup'),
    'table.nextTurn',
    ...states('turn', 'untap upkeep draw main1 beginCombat attackers priority'),
  ],
};
