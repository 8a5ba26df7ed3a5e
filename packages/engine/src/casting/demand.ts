import type { Demand } from '../mana/payment.ts';
import { remainderAfter } from '../mana/payment.ts';
import { type ManaCost, parseMana } from '../mana/symbols.ts';
import type { Component, Ledger, Payment, Proposal } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import { owedMana } from './ledger.ts';
import { spellOf } from './proposal.ts';

/** By value, for a game that was saved and loaded holds copies. */
export const isSameComponent = (a: Component, b: Component): boolean =>
  a === b || (a.kind === b.kind && JSON.stringify(a) === JSON.stringify(b));

/** What the automatic payment has to find for a total of which nothing is paid yet. */
export function demandOf(game: Game, { object }: Proposal, ledger: Ledger, intended: readonly Payment[] = []): Demand {
  const other = ledger.components.filter((component) => component.kind !== 'mana');
  return { scope: spellOf(game, object).scope, purpose: object, mana: parseMana(owedMana(ledger)), other, intended };
}

/** What may be left of the mana in the total after these payments, for each way of counting convoke's colours. */
export function manaLeftAfter(game: Game, total: string, payments: readonly Payment[]): readonly ManaCost[] {
  if (payments.length === 0) return [parseMana(total)];
  const uses = payments.flatMap(({ component, objects }) =>
    component.kind === 'payWith' ? { payWith: component, objects } : [],
  );
  return uses.length === 0 ? [parseMana(total)] : remainderAfter(game, parseMana(total), uses);
}
