import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { playerAt } from '../state/objects.ts';
import type { Mana } from '../state/state.ts';
import { mostMana } from './most.ts';
import type { Source } from './sources.ts';
import { sourcesOf } from './sources.ts';
import { type ManaCost, manaValue } from './symbols.ts';
import { bitOf, unitOf } from './units.ts';

const ANY_MANA = -1;

/**
 * Whether this mana can be paid for anything at all, as far as the pool and the sources that tap for one mana show it.
 * `null` leaves it to the search. `needed` is an object that other costs may use.
 */
export function canPayAtAGlance(game: Game, player: PlayerId, cost: ManaCost, needed: ObjectId | null): boolean | null {
  const sources = sourcesOf(game, player);
  const { pool } = playerAt(game, player);
  const spared = sources.find(({ ids }) => needed !== null && ids.includes(needed));
  if (isEnough(cost, pool, sources, spared)) return true;
  const hasSeenAll = !spared && sources.every(({ kit }) => kit.onlyTaps) && !pool.some(({ only }) => only);
  return hasSeenAll || manaValue(cost) > mostMana(game, player) ? false : null;
}

/** Hall's theorem: there is a way unless some set of types is asked for more often than it can be had. */
function isEnough(cost: ManaCost, pool: readonly Mana[], sources: readonly Source[], spared?: Source): boolean {
  if (supplyOf(ANY_MANA, pool, sources, spared) < manaValue(cost)) return false;
  let asked = 0;
  for (const symbol of cost.symbols) asked |= bitOf(symbol);
  for (let types = asked; types > 0; types = (types - 1) & asked) {
    let demand = 0;
    for (const symbol of cost.symbols) if (bitOf(symbol) & types) demand++;
    if (supplyOf(types, pool, sources, spared) < demand) return false;
  }
  return true;
}

/** One object of `spared` is left out. */
function supplyOf(types: number, pool: readonly Mana[], sources: readonly Source[], spared?: Source): number {
  let supply = 0;
  for (const { type, snow, only } of pool) if (!only && unitOf(type, snow, 0) & types) supply++;
  for (const source of sources)
    if (source.kit.tapsFor & types) supply += source.ids.length - (source === spared ? 1 : 0);
  return supply;
}
