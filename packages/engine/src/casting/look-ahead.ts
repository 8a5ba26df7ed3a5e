import { characteristicsOf } from '../layers/characteristics.ts';
import { canPay } from '../mana/payment.ts';
import type { Ledger, Proposal } from '../state/frames.ts';
import { fork, type Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { remember } from '../state/objects.ts';
import { announcedCosts } from './alternatives.ts';
import { announceRefusal, asProposed } from './announce.ts';
import { costRefusal } from './components.ts';
import { demandOf } from './demand.ts';
import { ledgerOf, symbolsWithWays, waysToAnnounce } from './ledger.ts';
import { legalityRefusal } from './legality.ts';
import { bodyOf, legalModes, scriptsOf } from './modes.ts';
import { spellOf } from './proposal.ts';
import { setSpell } from './stack.ts';
import { aimsOf } from './targets.ts';

/** Tries a cast out, in its cheapest form. It gives the number of sets of targets, or 0 if it could not be finished. */
export function lookAhead(game: Game, proposal: Proposal): number {
  if (announceRefusal(game, proposal)) return 0;
  for (const way of proposal.ways) {
    const [trial, announced] = asProposed(game, proposal, way);
    const aims = legalityRefusal(trial, announced) ? 0 : aimsOfText(trial, announced.object);
    if (aims > 0 && affordableLedger(trial, announced)) return aims;
  }
  return 0;
}

function aimsOfText(game: Game, id: ObjectId): number {
  const body = bodyOf(game, id);
  const { scope } = spellOf(game, id);
  if (!body) return 1;
  if (!('modes' in body)) return aimsOf(game, [body], scope);
  const modes = legalModes(game, body, scope);
  return modes.length >= (body.repeat ? 1 : body.min) ? aimsOf(game, scriptsOf(body, modes.slice(0, 1)), scope) : 0;
}

/** The total under each way of paying the symbols that is still open. */
export function possibleLedgers(game: Game, proposal: Proposal): { symbols: readonly string[]; ledger: Ledger }[] {
  const open = proposal.symbols
    ? [proposal.symbols]
    : waysToAnnounce(symbolsWithWays(announcedCosts(game, proposal).flatMap(({ cost }) => cost)));
  return open.map((symbols) => ({ symbols, ledger: ledgerOf(game, proposal, symbols) }));
}

export function isAffordable(game: Game, proposal: Proposal, ledger: Ledger): boolean {
  const demand = demandOf(game, proposal, ledger);
  const isPayable = demand.other.every(
    (component) => component.kind === 'payWith' || !costRefusal(game, component, demand.scope),
  );
  return isPayable && !lacksManaCost(game, proposal) && canPay(game, demand);
}

const affordableLedger = (game: Game, proposal: Proposal): boolean =>
  possibleLedgers(game, proposal).some(({ ledger }) => isAffordable(game, proposal, ledger));

/** 118.6. */
export const lacksManaCost = (game: Game, { action, alternative, object }: Proposal): boolean =>
  action === 'spell' && alternative === null && characteristicsOf(game, object).manaCost === null;

export function setX(game: Game, id: ObjectId, x: number): void {
  setSpell(game, id, { scope: { ...spellOf(game, id).scope, x } });
  remember(game, id, { x });
}

export function greatestAffordableX(game: Game, proposal: Proposal, max: number): number {
  const canAfford = (x: number) => {
    const trial = fork(game);
    setX(trial, proposal.object, x);
    return x <= max && affordableLedger(trial, proposal);
  };
  let step = 1;
  while (canAfford(step)) step *= 2;
  let x = 0;
  for (step >>= 1; step > 0; step >>= 1) if (canAfford(x + step)) x += step;
  return x;
}
