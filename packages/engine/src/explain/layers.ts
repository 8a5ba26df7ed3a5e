import type { Face } from '../cards/card.ts';
import { characteristicsOf, effectsBehind } from '../layers/characteristics.ts';
import { withSizeCounters } from '../layers/counters.ts';
import type { Applied } from '../layers/layers.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import { printedFace } from '../state/printed.ts';

/** One step on the way from what is printed to what an object is. `result` is what it is after that step. */
export type Stratum =
  { readonly kind: 'printed' | 'counters'; readonly result: Face } | ({ readonly kind: 'effect' } & Applied);

/** An object's characteristics, layer by layer (613.1). Counters come last in layer 7c, whose order changes nothing. */
export function strataOf(game: Game, id: ObjectId): Stratum[] {
  const object = objectAt(game, id);
  const effects = effectsBehind(game, id).map((applied) => ({ kind: 'effect' as const, ...applied }));
  const switches = effects.filter(({ layer }) => layer === '7d');
  const strata: Stratum[] = [
    { kind: 'printed', result: printedFace(game, object) },
    ...effects.filter(({ layer }) => layer !== '7d'),
  ];
  const before = (strata.at(-1) as Stratum).result;
  const result = switches.length > 0 ? withSizeCounters(before, object.counters) : characteristicsOf(game, id);
  const doCountersMatter =
    result.power !== before.power ||
    result.toughness !== before.toughness ||
    result.abilities.length !== before.abilities.length;
  return doCountersMatter ? [...strata, { kind: 'counters', result }, ...switches] : [...strata, ...switches];
}
