import {
  type Component,
  candidatesFor,
  type Game,
  type ObjectId,
  objectAt,
  type PayWithObjects,
  type Proposal,
  scopeOf,
} from '@uhrwerk/engine';
import type { Name } from '../scenario.ts';
import type { PayItem } from '../script.ts';
import { pickAll } from './names.ts';

export interface Payable {
  readonly component: Component;
  readonly candidates: readonly ObjectId[];
}

export const takesObjects = (component: Component): boolean =>
  component.kind === 'payWith' || (component.kind === 'objects' && !component.random);

/** What `pay` calls a component. */
export function wordFor(component: Component): string {
  if (component.kind === 'objects') return component.action;
  if (component.kind === 'payWith') return component.keyword;
  return component.kind.replace(/Self$/, '');
}

export function readPayItem(item: PayItem): { word: string; names: readonly Name[] | null; mana: string | null } {
  const [word = '', value] = typeof item === 'string' ? [item] : (Object.entries(item)[0] ?? []);
  return { word, names: typeof value === 'object' ? value : null, mana: typeof value === 'string' ? value : null };
}

/** The component that an item of `pay` means: of several that go by its word, the first that its cards can pay. */
export function paymentOf(game: Game, item: PayItem, payables: readonly Payable[]): PayWithObjects | undefined {
  const { word, names } = readPayItem(item);
  const ways = payables.flatMap(({ component, candidates }, index) =>
    (wordFor(component) === word || (word === 'tap' && wordFor(component) === 'waterbend')) &&
    takesObjects(component) === (names !== null)
      ? [{ component: index, objects: pickAll(game, names ?? [], candidates) }]
      : [],
  );
  return ways.find((way) => isPossible(way, payables)) ?? ways[0];
}

const isPossible = ({ component, objects }: PayWithObjects, payables: readonly Payable[]): boolean =>
  objects.every((id, index) => payables[component]?.candidates.includes(id) && objects.indexOf(id) === index);

/** The components of the total as they stand in step 7. */
export function payablesOf(game: Game, { ledger, player, object }: Proposal): Payable[] {
  const scope = objectAt(game, object).spell?.scope ?? scopeOf(player, object);
  return (ledger?.components ?? []).map((component) => ({
    component,
    candidates:
      component.kind === 'objects' || component.kind === 'payWith' ? candidatesFor(game, component, scope) : [],
  }));
}

/** The objects that the automatic payment has to reckon with. Step 8 refuses those that can't pay. */
export function intendedPayments(game: Game, proposal: Proposal, items: readonly PayItem[]): PayWithObjects[] {
  const payables = payablesOf(game, proposal);
  const intended: PayWithObjects[] = [];
  for (const item of items) {
    const open = payables.map((payable, index) =>
      intended.some(({ component }) => component === index) ? { ...payable, candidates: [] } : payable,
    );
    const payment = readPayItem(item).names && paymentOf(game, item, open);
    if (payment && isPossible(payment, open)) intended.push(payment);
  }
  return intended;
}
