import type { TriggeredAbility } from '../cards/abilities.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt, playerAt, remember } from '../state/objects.ts';
import type { Trigger } from '../state/state.ts';

/** Such an ability of this source has triggered, and has not yet left the stack. */
export function isPending(game: Game, source: ObjectId, test: (ability: TriggeredAbility) => boolean): boolean {
  const { triggers, stack } = game.state;
  return [...triggers, ...stack.map((id) => objectAt(game, id).spell)].some(
    (each) => each?.scope.self === source && each.ability?.kind === 'triggered' && test(each.ability),
  );
}

/** Among its source's triggered abilities, or -1. By value, for a game that was saved and loaded holds copies. */
export function placeOnSource(game: Game, { ability, scope }: Trigger): number {
  const triggered = characteristicsOf(game, scope.self).abilities.filter(({ kind }) => kind === 'triggered');
  const place = triggered.indexOf(ability);
  return place >= 0 ? place : triggered.findIndex((each) => JSON.stringify(each) === JSON.stringify(ability));
}

/** For an ability that triggers only once each turn: whether it still may, which it then no longer does. */
export function takeOnlyChance(game: Game, trigger: Trigger): boolean {
  const turn = playerAt(game, game.state.turn.player).turnBegan;
  const { triggered } = objectAt(game, trigger.scope.self).memory;
  const spent = triggered?.turn === turn ? triggered.abilities : [];
  const place = placeOnSource(game, trigger);
  if (spent.includes(place)) return false;
  remember(game, trigger.scope.self, { triggered: { turn, abilities: [...spent, place] } });
  return true;
}
