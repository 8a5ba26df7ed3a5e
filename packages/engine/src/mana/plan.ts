import type { Activation, PaymentPlan } from '../run/questions.ts';
import type { ObjectId } from '../state/ids.ts';
import type { Offer } from './offers.ts';
import { type Need, type Problem, type Step, TYPE_BITS } from './search/problem.ts';
import { SNOW, typeOfUnit } from './units.ts';

/** A solution in the game's own terms. `ids` are those of the problem's objects. */
export function planOf(
  problem: Problem,
  steps: readonly Step[],
  offers: readonly Offer[],
  ids: readonly ObjectId[],
): PaymentPlan {
  const activations: Activation[] = [];
  const helpers: Record<string, ObjectId[]> = {};
  const made: Earmarked[] = [];
  for (const { producer, choice, objects, serves } of steps) {
    const offer = offers[producer]!;
    const { cost, yields } = problem.producers[producer]!;
    const chosenFor = (paid: unknown) =>
      objects[offer.claims.findIndex((claim) => claim.cost === paid)]?.map((object) => ids[object]!);
    const own = chosenFor(null) ?? [];
    if (offer.kind === 'standIn') helpers[offer.keyword] = [...(helpers[offer.keyword] ?? []), ...own];
    if (offer.kind === 'ability') {
      activations.push({
        source: own[0]!,
        ability: offer.usable.index,
        adds: offer.usable.yields[choice]!.adds,
        spends: cost.map((need) => takeFor(need, made)).join(''),
        objects: offer.usable.ability.cost
          .filter(({ kind }) => kind === 'objects')
          .map((paid) => chosenFor(paid) ?? own),
      });
    }
    made.push(...yields[choice]!.map((unit, index) => ({ unit, accepts: serves[index]! })));
  }
  return { activations, helpers };
}

interface Earmarked {
  readonly unit: number;
  readonly accepts: number;
}

function takeFor({ accepts, count }: Need, made: Earmarked[]): string {
  let symbols = '';
  for (let taken = 0; taken < count; taken++) {
    const [mana] = made.splice(
      made.findIndex((each) => each.accepts === accepts),
      1,
    );
    symbols += (accepts & TYPE_BITS) === SNOW ? '{S}' : `{${typeOfUnit(mana!.unit)}}`;
  }
  return symbols;
}
