import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { playerAt } from '../state/objects.ts';
import type { Mana } from '../state/state.ts';
import { match } from './matching.ts';
import { maySpendOn, payeeOf, sourceTestOf } from './restrictions.ts';
import { type ManaCost, NO_MANA } from './symbols.ts';

/**
 * Which of the pool's mana pays `cost` for `purpose`, or `null` if it can't. Of the ways to pay it takes one that
 * leaves the most of `keep` payable, the total of the cast that is waiting for this one.
 */
export function spendFromPool(
  game: Game,
  player: PlayerId,
  cost: ManaCost,
  purpose: ObjectId | null,
  keep: ManaCost = NO_MANA,
): Mana[] | null {
  const owed = cost.generic + cost.symbols.length;
  const takes = sourceTestOf(game, purpose);
  const { pool: all } = playerAt(game, player);
  const pool = takes ? all.filter(({ source }) => takes(source)) : all;
  if (owed > pool.length) return null;
  const offers = pool.length > owed ? pool.toSorted((a, b) => worthOf(a) - worthOf(b)) : pool;
  const takenBy = match(owed + keep.generic + keep.symbols.length, offers.length, (asker, offer) => {
    const mana = offers[offer]!;
    if (!paysFor(mana, asker < owed ? cost.symbols[asker] : keep.symbols[asker - owed])) return false;
    if (!mana.only) return true;
    return maySpendOn(game, player, mana, payeeOf(game, asker < owed ? purpose : waitingFor(game, purpose)));
  });
  const spent = offers.filter((_, offer) => takenBy[offer]! >= 0 && takenBy[offer]! < owed);
  return spent.length === owed ? spent : null;
}

/** Past its last symbol, a cost is generic. */
const paysFor = (mana: Mana, symbol: string | undefined): boolean =>
  symbol === undefined || symbol === mana.type || (symbol === 'S' && mana.snow);

/** What is of least use later is spent first. */
const worthOf = ({ only, snow, type, traits }: Mana): number =>
  (traits?.keep ? 8 : 0) + (only || traits?.onSpent ? 0 : 4) + (snow ? 2 : 0) + (type === 'C' ? 0 : 1);

function waitingFor(game: Game, purpose: ObjectId | null): ObjectId | null {
  const frame = game.state.frames.findLast(({ object }) => object !== purpose);
  return frame?.kind === 'proposal' ? frame.object : null;
}
