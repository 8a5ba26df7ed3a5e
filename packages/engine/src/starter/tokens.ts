import type { Face } from '../cards/card.ts';
import { defineToken } from '../cards/define.ts';

export const elephant = defineToken({ type: 'Creature — Elephant', colors: ['G'], size: [3, 3] });
export const goblin = defineToken({ type: 'Creature — Goblin', colors: ['R'], size: [1, 1] });
export const soldier = defineToken({ type: 'Creature — Soldier', colors: ['W'], size: [1, 1] });

/** The tokens that starter cards create. */
export const starterTokens: readonly Face[] = [elephant, goblin, soldier];
