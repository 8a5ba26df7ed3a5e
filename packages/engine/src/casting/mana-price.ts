import { boardOf } from '../layers/board.ts';
import { type ManaCost, parseMana } from '../mana/symbols.ts';
import { amountOf } from '../select/amounts.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { abilityProposal, asProposed } from './announce.ts';
import { CHANGES, costChanges } from './cost-changes.ts';

export const mayRepriceManaAbilities = (game: Game): boolean =>
  boardOf(game).rules.some(({ effect }) => effect.kind === 'changeCost' && effect.manaAbilities);

/** The mana that a payment must plan for a mana ability, once its `printed` cost is changed (602.2b). */
export function manaPriceOf(
  game: Game,
  player: PlayerId,
  source: ObjectId,
  index: number,
  printed: ManaCost,
): ManaCost {
  const [trial, proposal] = asProposed(game, abilityProposal(game, player, source, index), null);
  return costChanges(trial, proposal, []).reduce((total, { effect, scope }) => {
    const times = Math.max(0, amountOf(trial, effect.times ?? 1, scope));
    return CHANGES[effect.action](total, parseMana(effect.mana.repeat(times)), effect)[0];
  }, printed);
}
