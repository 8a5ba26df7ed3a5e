import { activatedAbilitiesOf, activationRefusal } from '../casting/activation.ts';
import { abilityProposal, spellProposal } from '../casting/announce.ts';
import { castableFaces } from '../casting/faces.ts';
import { Influence, influencesOn } from '../casting/influences.ts';
import { lookAhead } from '../casting/look-ahead.ts';
import { aimsOfAbility, aimsOfCard, outlookOf } from '../casting/plain.ts';
import { hasSorceryTiming } from '../casting/timing.ts';
import { type Board, boardOf } from '../layers/board.ts';
import { controllerOf } from '../layers/characteristics.ts';
import { keptWithBoard } from '../layers/kept.ts';
import { isManaAbility } from '../mana/abilities.ts';
import type { PriorityOption } from '../run/questions.ts';
import { select } from '../select/refs.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { objectAt, playerAt } from '../state/objects.ts';
import { onlyTapsForMana } from '../state/printed.ts';
import { hasLandPlayLeft, landRefusal } from './lands.ts';

/** What a player could do if they had priority now (117.1). It stops looking once it has found `enough`. */
export function optionsOf(
  game: Game,
  player: PlayerId,
  enough = Number.POSITIVE_INFINITY,
  byTrial = false,
): PriorityOption[] {
  const options: PriorityOption[] = [];
  const board = boardOf(game);
  const influences = byTrial ? Influence.anything : influencesOn(game, player);
  const { hand, command } = playerAt(game, player);
  const hasTheTime = hasSorceryTiming(game, player);
  const onlyInstants = !hasTheTime && !(influences & Influence.timing);
  for (const card of hand) {
    const outlook = outlookOf(game, board, objectAt(game, card));
    if (onlyInstants && !outlook.mayBeInstant) continue;
    if (outlook.isLand && !(influences & Influence.spells)) {
      add(options, 'play', card, 0, Number(hasTheTime && hasLandPlayLeft(game, player)));
    } else {
      const aims = outlook.isLand ? null : aimsOfCard(game, player, card, outlook, influences);
      if (aims === null) addByTrial(options, game, player, card);
      else add(options, 'cast', card, 0, aims);
    }
    if (options.length >= enough) return options;
  }
  const usable = usableBy(game, board, player);
  if (command.length + usable.length === 0 && !(influences & Influence.spells)) return options;
  for (const card of playableFromElsewhere(game, player, usable, influences)) {
    if (onlyInstants && !outlookOf(game, board, objectAt(game, card)).mayBeInstantElsewhere) continue;
    addByTrial(options, game, player, card);
    if (options.length >= enough) return options;
  }
  for (const card of usable) {
    addAbilities(options, game, player, card, influences);
    if (options.length >= enough) return options;
  }
  return options;
}

function add(options: PriorityOption[], type: 'play' | 'cast', card: ObjectId, face: number, aims: number): void {
  if (aims > 0) options.push({ action: { type, card, face }, aims, manaAbility: false });
}

function addByTrial(options: PriorityOption[], game: Game, player: PlayerId, card: ObjectId): void {
  for (const face of castableFaces(game, card)) {
    if (!landRefusal(game, player, card, face)) add(options, 'play', card, face, 1);
    else add(options, 'cast', card, face, lookAhead(game, spellProposal(game, player, card, face, null)));
  }
}

function addAbilities(
  options: PriorityOption[],
  game: Game,
  player: PlayerId,
  card: ObjectId,
  influences: number,
): void {
  let ability = -1;
  for (const text of activatedAbilitiesOf(game, card)) {
    ability++;
    if (onlyTapsForMana(text) || activationRefusal(game, player, card, ability)) continue;
    const aims =
      aimsOfAbility(game, player, card, text, influences) ??
      lookAhead(game, abilityProposal(game, player, card, ability));
    if (aims > 0) options.push({ action: { type: 'activate', card, ability }, aims, manaAbility: isManaAbility(text) });
  }
}

const NONE: readonly ObjectId[] = [];
const usableByPlayer = keptWithBoard((): (readonly ObjectId[])[] => []);

function usableBy(game: Game, board: Board, player: PlayerId): readonly ObjectId[] {
  if (board.usable.length === 0) return NONE;
  const known = usableByPlayer(board);
  known[player] ??= board.usable.filter(
    (id) => controllerOf(game, id) === player || activatedAbilitiesOf(game, id).some(({ by }) => by),
  );
  return known[player];
}

/** Commanders, cards with a way of their own such as flashback, and those that an effect lets them play. */
function playableFromElsewhere(
  game: Game,
  player: PlayerId,
  usable: readonly ObjectId[],
  influences: number,
): readonly ObjectId[] {
  const { hand, command } = playerAt(game, player);
  const mayBePermitted = influences & Influence.spells;
  const permitted = boardOf(game).rules.flatMap(({ effect, scope }) =>
    mayBePermitted && effect.kind === 'permit' && (effect.action === 'play' || effect.action === 'cast') && effect.other
      ? select(game, effect.other, scope)
      : NONE,
  );
  const isElsewhere = (id: ObjectId) => {
    const { zone, kind } = objectAt(game, id);
    return zone !== 'battlefield' && zone !== 'stack' && zone !== 'none' && kind !== 'emblem' && !hand.includes(id);
  };
  const cards = [...command, ...usable, ...permitted].filter(isElsewhere);
  return cards.length < 2 ? cards : [...new Set(cards)];
}
