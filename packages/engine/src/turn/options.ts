import { PLAYER_ZONES } from '../cards/terms.ts';
import { activatedAbilitiesOf, activationRefusal } from '../casting/activation.ts';
import { abilityProposal, spellProposal } from '../casting/announce.ts';
import { castableFaces } from '../casting/faces.ts';
import { lookAhead } from '../casting/look-ahead.ts';
import { asPlainAbility, asPlainCard, castingIsPlain, type PlainCard, plainAims } from '../casting/plain.ts';
import { hasSorceryTiming } from '../casting/timing.ts';
import { type Board, boardOf } from '../layers/board.ts';
import { controllerOf } from '../layers/characteristics.ts';
import { isManaAbility } from '../mana/abilities.ts';
import type { PriorityOption } from '../run/questions.ts';
import { select } from '../select/refs.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { objectAt, playerAt } from '../state/objects.ts';
import { onlyTapsForMana } from '../state/printed.ts';
import { hasLandPlayLeft, landRefusal } from './lands.ts';

/** What a player could do if they had priority now (117.1). It stops looking once it has found `enough`. */
export function optionsOf(game: Game, player: PlayerId, enough = Number.POSITIVE_INFINITY): PriorityOption[] {
  const options: PriorityOption[] = [];
  const board = boardOf(game);
  const isPlain = castingIsPlain(game);
  const { hand, command } = playerAt(game, player);
  const hasTheTime = hasSorceryTiming(game, player);
  for (const card of isPlain && board.usable.length + command.length === 0
    ? hand
    : playableCards(game, board, player)) {
    const plain = isPlain && hand.includes(card) ? asPlainCard(game, card) : null;
    if (!plain) addByTrial(options, game, player, card);
    else if (hasTheTime || plain.timing === 'instant') addPlain(options, game, player, card, plain);
    if (options.length >= enough) return options;
  }
  for (const card of board.usable) {
    if (controllerOf(game, card) === player || activatedAbilitiesOf(game, card).some(({ by }) => by))
      addAbilities(options, game, player, card);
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

function addPlain(options: PriorityOption[], game: Game, player: PlayerId, card: ObjectId, plain: PlainCard): void {
  const aims = plain.timing === 'land' ? Number(hasLandPlayLeft(game, player)) : plainAims(game, player, card, plain);
  if (aims === null) addByTrial(options, game, player, card);
  else add(options, plain.timing === 'land' ? 'play' : 'cast', card, 0, aims);
}

function addAbilities(options: PriorityOption[], game: Game, player: PlayerId, card: ObjectId): void {
  for (const [ability, text] of activatedAbilitiesOf(game, card).entries()) {
    if (onlyTapsForMana(text)) continue;
    if (activationRefusal(game, player, card, ability)) continue;
    const plain = castingIsPlain(game) ? asPlainAbility(text) : null;
    const aims =
      (plain && plainAims(game, player, card, plain)) ?? lookAhead(game, abilityProposal(game, player, card, ability));
    if (aims > 0)
      options.push({
        action: { type: 'activate', card, ability },
        aims,
        manaAbility: isManaAbility(text),
      });
  }
}

function playableCards(game: Game, { usable, rules }: Board, player: PlayerId): Iterable<ObjectId> {
  const { hand, command } = playerAt(game, player);
  const permitted = rules.flatMap(({ effect, scope }) =>
    effect.kind === 'permit' && (effect.action === 'play' || effect.action === 'cast') && effect.other
      ? select(game, effect.other, scope)
      : [],
  );
  const isInACardZone = (id: ObjectId) => (PLAYER_ZONES as readonly string[]).includes(objectAt(game, id).zone);
  return new Set([
    ...hand,
    ...command.filter((id) => objectAt(game, id).kind === 'card'),
    ...[...usable, ...permitted].filter(isInACardZone),
  ]);
}
