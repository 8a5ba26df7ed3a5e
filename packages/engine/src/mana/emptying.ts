import type { Restriction } from '../cards/continuous.ts';
import type { Step } from '../cards/terms.ts';
import { rulesOn } from '../layers/rules.ts';
import type { Game } from '../state/game.ts';
import type { PlayerId } from '../state/ids.ts';
import { playerAt, setPlayer } from '../state/objects.ts';
import type { Mana } from '../state/state.ts';

const LATER_IN_COMBAT: readonly Step[] = ['attackers', 'blockers', 'firstStrike', 'damage', 'endCombat'];

const outlasts = ({ traits }: Mana, next: Step): boolean =>
  traits?.keep === 'endOfTurn' ? next !== 'untap' : traits?.keep === 'endOfCombat' && LATER_IN_COMBAT.includes(next);

/** 500.5, as the step before `next` ends. */
export function emptyPool(game: Game, player: PlayerId, next: Step): void {
  const rules = rulesOn<Restriction>(game, 'loseMana', player);
  const stays = (mana: Mana) =>
    outlasts(mana, next) || rules.some(({ effect }) => (effect.mana ?? mana.type) === mana.type);
  setPlayer(game, player, { pool: playerAt(game, player).pool.filter(stays) });
}
