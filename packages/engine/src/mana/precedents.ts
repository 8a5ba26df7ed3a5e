import type { PaymentPlan } from '../run/questions.ts';
import type { ObjectId } from '../state/ids.ts';
import type { Mana } from '../state/state.ts';
import type { Source } from './sources.ts';
import type { ManaCost } from './symbols.ts';
import { bitOf, unitOf } from './units.ts';

/**
 * "Two Forests and a Mountain for {1}{G}" has the same answer in every game, so the search's answers are kept, in a
 * tree with one level for each fact that they depend on.
 */
export interface Precedent {
  /** Its ids are places among the sources' ids. `undefined` until it has been searched for. */
  plan: PaymentPlan | null | undefined;
  next: Map<number, Precedent> | null;
}

const MAX_NODES = 50_000;
const MAX_COUNT = 256;
const END_OF_LIST = -1;

const blank = (): Precedent => ({ plan: undefined, next: null });
let root = blank();
let nodes = 0;

function after(node: Precedent, fact: number): Precedent {
  node.next ??= new Map();
  let child = node.next.get(fact);
  if (!child) {
    child = blank();
    node.next.set(fact, child);
    nodes++;
  }
  return child;
}

/** `null` if the answer depends on more than this. `life` counts only where a source asks for some. */
export function precedentFor(
  sources: readonly Source[],
  pool: readonly Mana[],
  life: number,
  cost: ManaCost,
): Precedent | null {
  if (nodes > MAX_NODES) [root, nodes] = [blank(), 0];
  let node = root;
  for (const { kit, ids } of sources) {
    if (kit.serial === 0 || ids.length >= MAX_COUNT) return null;
    node = after(node, kit.serial * MAX_COUNT + ids.length);
    if (kit.costsLife) node = after(node, life);
  }
  node = after(node, END_OF_LIST - cost.generic);
  for (const symbol of cost.symbols) node = after(node, bitOf(symbol));
  for (const { type, snow, only } of pool) {
    if (only) return null;
    node = after(node, -unitOf(type, snow, 0));
  }
  return node;
}

export const withIds = ({ activations, helpers }: PaymentPlan, idOf: (id: ObjectId) => ObjectId): PaymentPlan => ({
  activations: activations.map(({ source, ability, adds, spends, objects }) => ({
    source: idOf(source),
    ability,
    adds,
    spends,
    objects: objects.length > 0 ? objects.map((ids) => ids.map(idOf)) : objects,
  })),
  helpers,
});

export function idAt(sources: readonly Source[], place: number): ObjectId {
  let index = 0;
  while (place >= sources[index]!.ids.length) place -= sources[index++]!.ids.length;
  return sources[index]!.ids[place]!;
}
