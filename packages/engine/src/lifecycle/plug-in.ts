import { endEffects } from '../effects/durations.ts';
import { permanentsOf } from '../layers/characteristics.ts';
import type { Game } from '../state/game.ts';
import { objectAt } from '../state/objects.ts';
import type { TurnPlugIn } from '../table/plug-in.ts';
import { skips } from '../turn/skips.ts';
import { untapPermanents } from '../turn/untap.ts';
import { addPlayer, pack, reEnter, unpack } from './entering.ts';
import { leaveGame } from './leaving.ts';
import { deal, isChoosingHands, mulligan } from './opening-hands.ts';

const UNTIL_THEIR_TURN: readonly unknown[] = ['yourNextTurn', 'endOfYourNextTurn', 'yourNextEndStep'];

/** The turn chart, and what the table's rules mean for cards. */
export const cardPlugIn: TurnPlugIn<Game> = {
  states: { begin: 'turn.untap', resume: 'turn.resume' },
  deal,
  isChoosingHands,
  mulligan,
  countPermanents: (game, player) =>
    permanentsOf(game, player).filter((id) => {
      const { owner, memory } = objectAt(game, id);
      return !(memory.startingLand && owner === player);
    }).length,
  remove: leaveGame,
  missTurn: (game, player) =>
    endEffects(game, ({ until, scope }) => UNTIL_THEIR_TURN.includes(until) && scope.you === player),
  skipsTurn: (game, player, isExtra) => (isExtra && skips(game, player, 'extraTurn')) || skips(game, player, 'turn'),
  extraUntap: untapPermanents,
  reEnter,
  addPlayer,
  pack,
  unpack,
  tableChanged: (game) => {
    game.board = null;
  },
};
