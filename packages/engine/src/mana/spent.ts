import type { ManaType } from '../cards/terms.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';

/** Nothing was spent on a copy of a spell (707.10), and convoke and its kin spend no mana. */
export function manaSpentOn(game: Game, id: ObjectId, counted: ManaType | 'all' | 'snow' | 'colors'): number {
  const { spell, memory } = objectAt(game, id);
  const spent = spell ? spell.payments.flatMap(({ mana }) => mana) : (memory.spent ?? []);
  if (counted === 'colors') return new Set(spent.flatMap(({ type }) => (type === 'C' ? [] : type))).size;
  return spent.filter(({ type, snow }) => counted === 'all' || counted === type || (counted === 'snow' && snow)).length;
}
