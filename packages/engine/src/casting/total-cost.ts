import type { Game } from '../state/game.ts';
import { isAffordable, possibleLedgers } from './look-ahead.ts';
import { amend, proposalOf } from './proposal.ts';

/** Step 6 (601.2f). Symbols that the player left open are paid in the first way that they can afford. */
export function lockInTotal(game: Game): void {
  const proposal = proposalOf(game);
  const possible = possibleLedgers(game, proposal);
  const chosen =
    (possible.length > 1 && possible.find(({ ledger }) => isAffordable(game, proposal, ledger))) || possible[0];
  if (chosen) amend(game, { symbols: chosen.symbols, ledger: chosen.ledger, unpaid: chosen.ledger.components });
}
