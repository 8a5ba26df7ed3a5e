import { type CardIntervention, type EntityId, type Game, isPlayer } from '@uhrwerk/engine';
import { givenName, pinnedName, plainName } from '../run/names.ts';
import type { Ruling } from '../script.ts';

/** The opposite of `editsOf`. */
export function rulingOf(game: Game, edit: CardIntervention): Ruling {
  const name = (id: EntityId) => (isPlayer(id) ? plainName(game, id) : (givenName(game, id) ?? pinnedName(game, id)));
  switch (edit.type) {
    case 'move':
      return { move: name(edit.card), to: edit.to };
    case 'tap':
    case 'untap':
      return { [edit.type]: name(edit.card) };
    case 'addCounters':
      return { counters: { [name(edit.subject)]: { [edit.counter]: edit.count } } };
    case 'draw':
      return { draw: { [name(edit.player)]: edit.count } };
    case 'addMana':
      return { mana: { [name(edit.player)]: edit.mana } };
    case 'createTokens': {
      const token = typeof edit.token === 'number' ? { copyOf: name(edit.token) } : edit.token;
      return { create: { player: name(edit.player), token, count: edit.count } };
    }
    case 'changeCost':
      return { cost: { card: name(edit.card), [edit.action]: edit.mana } };
    case 'modify': {
      const { card, traits, controller, until } = edit;
      return {
        change: { card: name(card), ...traits, ...(controller !== null && { controller: name(controller) }) },
        until,
      };
    }
    case 'trigger':
      return {
        trigger: edit.ability === null ? name(edit.card) : { card: name(edit.card), ability: edit.ability + 1 },
      };
    case 'allow':
    case 'forbid':
      return { [edit.type]: { [name(edit.subject)]: edit.action }, until: edit.until };
    case 'ruled':
      return { ruled: true };
  }
}
