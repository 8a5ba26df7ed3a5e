import type { Share } from '../clockwise/credit.ts';
import { characteristicsOf, effectsBehind } from '../layers/characteristics.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import { printedFace } from '../state/printed.ts';
import type { ToughnessChange } from './state.ts';

/** What each continuous effect adds to a creature's toughness, or takes from it. */
export function toughnessChanges(game: Game, id: ObjectId): ToughnessChange[] {
  const changes: ToughnessChange[] = [];
  let toughness = printedFace(game, objectAt(game, id)).toughness ?? 0;
  for (const { source, timestamp, by, result } of effectsBehind(game, id)) {
    const amount = (result.toughness ?? toughness) - toughness;
    toughness += amount;
    if (amount !== 0) changes.push({ source, timestamp, by, amount });
  }
  return changes;
}

const isSameEffect = (a: ToughnessChange, b: ToughnessChange) => a.source === b.source && a.timestamp === b.timestamp;

const amountIn = (changes: readonly ToughnessChange[], effect: ToughnessChange): number =>
  changes.reduce((sum, change) => (isSameEffect(change, effect) ? sum + change.amount : sum), 0);

export const isSameChanges = (a: readonly ToughnessChange[], b: readonly ToughnessChange[]): boolean =>
  [...a, ...b].every((effect) => amountIn(a, effect) === amountIn(b, effect));

/**
 * Who has taken how much toughness from a creature since its last record (V3.1): the controller of each effect that
 * has begun to take some, and whoever ended one that gave some. `doer` made these events happen.
 */
export function toughnessTaken(game: Game, id: ObjectId, events: readonly GameEvent[], doer: PlayerId | null): Share[] {
  const { memory, damage } = objectAt(game, id);
  const before = memory.toughnessChanges ?? [];
  const now = toughnessChanges(game, id);
  const enderOf = ({ source }: ToughnessChange) =>
    events.find(({ type, subject }) => type === 'move' && subject === source)?.by ?? doer;
  const shares = [
    ...now.map((effect) => ({ player: effect.by, amount: Math.min(amountIn(before, effect), 0) - effect.amount })),
    ...before.map((effect) => ({
      player: enderOf(effect),
      amount: effect.amount - Math.max(amountIn(now, effect), 0),
    })),
  ].filter(({ amount }) => amount > 0);
  const total = shares.reduce((sum, { amount }) => sum + amount, 0);
  // One that would have died anyway, as a 0/0 does, was taken past no limit.
  return (characteristicsOf(game, id).toughness ?? 0) + total > damage ? shares : [];
}
