import type { Face } from '../cards/card.ts';
import { PLAYER_ZONES } from '../cards/terms.ts';
import { activatedAbilitiesOf } from '../casting/activation.ts';
import { abilityProposal, spellProposal } from '../casting/announce.ts';
import { castableFaces } from '../casting/faces.ts';
import { lookAhead } from '../casting/look-ahead.ts';
import { hasInstantTiming, hasSorceryTiming } from '../casting/timing.ts';
import { type Board, boardOf } from '../layers/board.ts';
import { characteristicsOf, controllerOf } from '../layers/characteristics.ts';
import { mostMana } from '../mana/payment.ts';
import { hasWays, parseMana } from '../mana/symbols.ts';
import type { PriorityOption } from '../run/questions.ts';
import { select } from '../select/refs.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { objectAt, playerAt } from '../state/objects.ts';
import { onlyTapsForMana } from '../state/printed.ts';
import { hasLandPlayLeft, landRefusal } from './lands.ts';

/** What a player could do if they had priority now (117.1). */
export function optionsOf(game: Game, player: PlayerId): PriorityOption[] {
  const options: PriorityOption[] = [];
  const board = boardOf(game);
  for (const card of playableCards(game, board, player)) {
    if (isOutOfTheQuestion(game, board, player, card)) continue;
    for (const face of castableFaces(game, card)) {
      if (!landRefusal(game, player, card, face))
        options.push({ action: { type: 'play', card, face }, aims: 1, manaAbility: false });
      else {
        const aims = lookAhead(game, spellProposal(game, player, card, face, null));
        if (aims > 0) options.push({ action: { type: 'cast', card, face }, aims, manaAbility: false });
      }
    }
  }
  for (const card of board.usable) {
    if (controllerOf(game, card) !== player) continue;
    for (const [ability, text] of activatedAbilitiesOf(game, card).entries()) {
      const proposal = abilityProposal(game, player, card, ability);
      const aims = onlyTapsForMana(text) ? 0 : lookAhead(game, proposal);
      if (aims > 0)
        options.push({
          action: { type: 'activate', card, ability },
          aims,
          manaAbility: proposal.action === 'manaAbility',
        });
    }
  }
  return options;
}

function playableCards(game: Game, { usable, rules }: Board, player: PlayerId): Iterable<ObjectId> {
  const { hand } = playerAt(game, player);
  if (usable.length === 0 && rules.length === 0) return hand;
  const permitted = rules.flatMap(({ effect, scope }) =>
    effect.kind === 'permit' && effect.action === 'play' && effect.other ? select(game, effect.other, scope) : [],
  );
  const isInACardZone = (id: ObjectId) => (PLAYER_ZONES as readonly string[]).includes(objectAt(game, id).zone);
  return new Set([...hand, ...[...usable, ...permitted].filter(isInACardZone)]);
}

/** Spares most cards the trial: an ordinary one at the wrong time, or with less mana to be had than it is printed with. */
function isOutOfTheQuestion(game: Game, board: Board, player: PlayerId, card: ObjectId): boolean {
  const face = characteristicsOf(game, card);
  if (board.rules.length > 0 || !isOrdinary(face) || castableFaces(game, card).length > 1) return false;
  if (face.types.includes('land')) return !(hasSorceryTiming(game, player) && hasLandPlayLeft(game, player));
  if (!hasSorceryTiming(game, player) && !hasInstantTiming(game, player, card)) return true;
  const { generic, symbols } = parseMana(face.manaCost ?? '');
  return generic + symbols.filter((symbol) => symbol !== 'X' && !hasWays(symbol)).length > mostMana(game, player);
}

/** Nothing on it changes when it can be cast, or for what. */
const isOrdinary = ({ abilities }: Face): boolean =>
  abilities.every(
    (ability) =>
      ability.kind !== 'alternativeCost' && ability.kind !== 'payWith' && !(ability.kind === 'static' && ability.zone),
  );
