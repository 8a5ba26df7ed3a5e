import type { PayWith } from '../cards/abilities.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { formatMana, type ManaCost } from './symbols.ts';

export interface StandIns {
  readonly payWith: PayWith;
  readonly objects: readonly ObjectId[];
}

/** The coloured symbols that an object can pay for by convoke or its kin, besides generic mana (702.51a). */
export const colorsPaidBy = (game: Game, payWith: PayWith, id: ObjectId): readonly string[] =>
  payWith.colored ? characteristicsOf(game, id).colors : [];

/** What can be left of `cost` once exactly these objects have paid, the least coloured first. Empty if they can't. */
export function remainderAfter(game: Game, cost: ManaCost, uses: readonly StandIns[]): ManaCost[] {
  let remainders = [cost];
  for (const { payWith, objects } of uses) {
    for (const id of objects) {
      const colors = colorsPaidBy(game, payWith, id);
      const next = remainders.flatMap((remainder) => lessOne(remainder, colors));
      remainders = [...new Map(next.map((remainder) => [keyOf(remainder), remainder])).values()];
    }
  }
  return remainders.sort((a, b) => b.generic - a.generic);
}

function lessOne({ generic, symbols }: ManaCost, colors: readonly string[]): ManaCost[] {
  const ways = colors
    .filter((color) => symbols.includes(color))
    .map((color) => ({ generic, symbols: symbols.toSpliced(symbols.indexOf(color), 1) }));
  return generic > 0 ? [...ways, { generic: generic - 1, symbols }] : ways;
}

const keyOf = ({ generic, symbols }: ManaCost): string => formatMana({ generic, symbols: symbols.toSorted() });
