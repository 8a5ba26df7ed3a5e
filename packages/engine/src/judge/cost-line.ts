import type { CostChange } from '../cards/continuous.ts';
import { withChange } from '../casting/ledger.ts';
import type { Proposal } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import { type ObjectId, slotOf } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import type { EditOf } from './edits.ts';

/** The cast or activation of this card that is under way. */
export const proposalFor = ({ state }: Game, card: ObjectId): Proposal | undefined =>
  state.frames.findLast(
    (frame): frame is Proposal => frame.kind === 'proposal' && slotOf(frame.source) === slotOf(card),
  );

/** The rule that makes the line. A total that is locked in already gets it as its last. */
export function addCostLine(game: Game, { card, action, mana }: EditOf<'changeCost'>, judge: ObjectId): CostChange {
  const { serial, zone } = objectAt(game, card);
  const proposal = proposalFor(game, card);
  const only = { serial, spell: proposal ? proposal.action === 'spell' : zone !== 'battlefield' };
  const change: CostChange = { kind: 'changeCost', action, of: {}, mana, only };
  if (proposal?.ledger) {
    const ledger = withChange(game, proposal, proposal.ledger, change, judge);
    const amended = { ...proposal, ledger, unpaid: ledger.components, intended: [] };
    game.state.frames = game.state.frames.map((frame) => (frame === proposal ? amended : frame));
  }
  return change;
}
