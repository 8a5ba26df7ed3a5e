import type { Face } from '../cards/card.ts';
import type { EmblemEffect } from '../cards/effects.ts';
import { event, NO_CAUSE } from '../events/event.ts';
import { noteDeparture } from '../events/last-known.ts';
import { perform } from '../events/perform.ts';
import { inCommandZone } from '../keywords/designations.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { grantedBy } from '../layers/granter.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { objectAt, playerAt, remember } from '../state/objects.ts';
import { createObject, relocate } from '../state/zones.ts';
import { inTurnOrder } from '../table/index.ts';
import type { Execution } from './execution.ts';

/** 114.3. */
export const BLANK: Face = {
  name: '',
  manaCost: null,
  colors: [],
  supertypes: [],
  types: [],
  subtypes: [],
  abilities: [],
  power: null,
  toughness: null,
  loyalty: null,
  defense: null,
};

export const emblemsNamed = (game: Game, name: string | undefined): ObjectId[] =>
  game.state.players.flatMap(({ command }) => command.filter((id) => name && objectAt(game, id).copied?.name === name));

export function getEmblem(execution: Execution, effect: EmblemEffect): void {
  const { game, scope } = execution;
  const { player: who, name, abilities = characteristicsOf(game, scope.self).abilities, unique, ends } = effect;
  // E8: the monarch and the time of day belong to the rest of the game.
  if (unique === 'game' && game.state.turn.buildUp > 0) return;
  for (const player of execution.players(who)) {
    const namesakes = unique ? emblemsNamed(game, name) : [];
    if (namesakes.some((id) => ends || objectAt(game, id).owner === player)) continue;
    const former = [...(unique === 'game' ? namesakes : []), ...emblemsNamed(game, ends)];
    noteDeparture(game, former);
    for (const id of former) relocate(game, id, 'none');
    give(
      game,
      player,
      { ...BLANK, name, abilities: grantedBy(scope.self, abilities) },
      unique === 'game',
      former.length,
    );
  }
}

/** For a player who enters the game. Like their cards, the emblems arrive unseen. */
export function applyHouseRules(game: Game, owner: PlayerId): void {
  for (const { name, abilities } of game.state.houseRules) {
    const is = { ...BLANK, name, abilities: abilities.map(inCommandZone) };
    relocate(game, createObject(game, { kind: 'emblem', owner, is }), 'command');
  }
}

/** The one of that name that the player has, which they get now if need be. */
export function emblemOf(game: Game, player: PlayerId, name: string, abilities: Face['abilities']): ObjectId {
  const own = emblemsNamed(game, name).find((id) => objectAt(game, id).owner === player);
  return own ?? give(game, player, { ...BLANK, name, abilities }, false, 0);
}

/** The event's amount tells whether it took the place of another. */
function give(game: Game, player: PlayerId, is: Face, isHandedOn: boolean, amount: number): ObjectId {
  const id = relocate(game, createObject(game, { kind: 'emblem', owner: player, is }), 'command');
  if (isHandedOn) remember(game, id, { isHandedOn });
  perform(game, [event('keyword', id, player, NO_CAUSE, { detail: 'emblem', amount })]);
  return id;
}

/** 725.4: to the active player, or else the next in turn order. */
export function handOnDesignations(game: Game, leavers: readonly PlayerId[]): void {
  const [heir] = inTurnOrder(game.state);
  for (const id of leavers.flatMap((player) => playerAt(game, player).command)) {
    const { memory, copied } = objectAt(game, id);
    if (!memory.isHandedOn || !copied || heir === undefined) continue;
    relocate(game, id, 'none');
    give(game, heir, copied, true, 0);
  }
}
