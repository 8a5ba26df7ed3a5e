import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { playerAt } from '../state/objects.ts';
import { mostMana } from './most.ts';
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
  const supplyOf = (types: number): number => {
    let supply = 0;
    for (const { type, snow, only } of pool) if (!only && unitOf(type, snow, 0) & types) supply++;
    for (const { kit, ids } of sources)
      if (kit.tapsFor & types) supply += ids.length - (ids.includes(needed ?? -1) ? 1 : 0);
    return supply;
  };

  // Hall's theorem: there is a way unless some set of types is asked for more often than it can be had.
  let asked = 0;
  for (const symbol of cost.symbols) asked |= bitOf(symbol);
  let isEnough = supplyOf(ANY_MANA) >= manaValue(cost);
  for (let types = asked; types > 0 && isEnough; types = (types - 1) & asked) {
    let demand = 0;
    for (const symbol of cost.symbols) if (bitOf(symbol) & types) demand++;
    isEnough = supplyOf(types) >= demand;
  }
  if (isEnough) return true;
  const hasSeenAll =
    sources.every(({ kit, ids }) => kit.onlyTaps && !ids.includes(needed ?? -1)) && !pool.some(({ only }) => only);
  return hasSeenAll || manaValue(cost) > mostMana(game, player) ? false : null;
}
