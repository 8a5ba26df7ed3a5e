import type { Amount } from '../cards/selectors.ts';
import { matches } from '../select/filters.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import type { Scope } from '../state/state.ts';

/** Nothing was spent on a copy of a spell (707.10), and convoke and its kin spend no mana. */
export function manaSpentOn(
  game: Game,
  id: ObjectId,
  { mana: counted, from }: Extract<Amount, { kind: 'spent' }>,
  scope: Scope,
): number {
  const { spell, memory } = objectAt(game, id);
  const all = spell ? spell.payments.flatMap(({ mana }) => mana) : (memory.spent ?? []);
  const spent = from ? all.filter(({ source }) => source !== null && matches(game, from, scope, source)) : all;
  if (counted === 'colors') return new Set(spent.flatMap(({ type }) => (type === 'C' ? [] : type))).size;
  return spent.filter(({ type, snow }) => counted === 'all' || counted === type || (counted === 'snow' && snow)).length;
}
