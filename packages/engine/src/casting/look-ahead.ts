import type { Body } from '../cards/abilities.ts';
import { characteristicsOf, hasType } from '../layers/characteristics.ts';
import { cached } from '../mana/cached.ts';
import { canPay } from '../mana/payment.ts';
import type { Ledger, Proposal } from '../state/frames.ts';
import { fork, type Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { additionalCosts, announcedCosts, partsOfCosts } from './alternatives.ts';
import { announceRefusal, asProposed, type Choices } from './announce.ts';
import { costRefusal } from './components.ts';
import { costDependsOnTargets } from './cost-changes.ts';
import { demandOf } from './demand.ts';
import { areConstrained } from './joint-targets.ts';
import { ledgerOf, symbolsWithWays, waysToAnnounce } from './ledger.ts';
import { legalityRefusal } from './legality.ts';
import { bodiesOf, legalModes, modalOf, textOf } from './modes.ts';
import { spellOf } from './proposal.ts';
import { setScripts, setSpell, setX } from './stack.ts';
import { legalTargets } from './target-legality.ts';
import { aimsOf } from './targets.ts';
import { type Way, wayOf } from './ways.ts';

/** Choices of step 2 with which a cast can be finished. */
export interface Opening extends Choices {
  readonly way: Way;
  /** The number of sets of targets. */
  readonly aims: number;
}

/** Tries a cast out. It gives the number of sets of targets, or 0 if it could not be finished. */
export const lookAhead = (game: Game, proposal: Proposal): number =>
  announceRefusal(game, proposal) ? 0 : (findOpening(game, proposal)?.aims ?? 0);

/** The plainest choices first. Some casts are legal, have targets or are affordable only with others. */
export function findOpening(game: Game, proposal: Proposal): Opening | null {
  for (const way of proposal.ways) {
    const [trial, announced] = asProposed(game, proposal, way);
    const { object } = announced;
    if (proposal.action === 'spell' && hasType(trial, object, 'land')) continue;
    const least = leastX(trial, object);
    const aims = least > 0 ? 0 : aimsIfAffordable(trial, announced);
    if (aims > 0) return { way, x: 0, additional: [], aims };

    const extras = additionalCosts(trial, object).flatMap(({ keyword, ability }) =>
      ability.optional ? [[keyword]] : [],
    );
    const values = bodiesOf(trial, object).some(aimsByX) ? SMALL_NUMBERS.slice(least) : [least];
    for (const x of values) {
      for (const additional of x > 0 ? [[], ...extras] : extras) {
        const aims = aimsIfAffordable(...asProposed(game, proposal, way, { x, additional }));
        if (aims > 0) return { way, x, additional, aims };
      }
    }
  }
  return null;
}

export const SMALL_NUMBERS = Array.from({ length: 17 }, (_, number) => number);

const aimsByX = cached((body: Body): boolean =>
  ('modes' in body ? body.modes : [body]).some(({ targets = [] }) => JSON.stringify(targets).includes('"x"')),
);

export function leastX(game: Game, id: ObjectId): number {
  const { ability } = spellOf(game, id);
  if (ability) return (ability.kind === 'activated' && ability.minX) || 0;
  return characteristicsOf(game, id).abilities.find((each) => each.kind === 'minX')?.least ?? 0;
}

function aimsIfAffordable(trial: Game, proposal: Proposal): number {
  if (legalityRefusal(trial, proposal)) return 0;
  const { object } = proposal;
  const { scope } = spellOf(trial, object);
  const modal = modalOf(bodiesOf(trial, object));
  const legal = modal ? legalModes(trial, modal, scope) : [];
  if (modal && legal.length < (modal.repeat ? 1 : modal.min)) return 0;
  const hasPrices = modal?.modes.some(({ cost }) => cost);
  for (const modes of hasPrices ? legal.map((mode) => [mode]) : [legal.slice(0, 1)]) {
    const scripts = textOf(trial, object, modes);
    const aims = aimsOf(trial, scripts, scope);
    if (aims === 0) continue;
    const byTarget = costDependsOnTargets(trial, object);
    if (hasPrices || byTarget) setScripts(trial, object, { modes, spliced: [] }, scripts);
    if (byTarget ? affordableAtSomeTarget(trial, proposal) : affordableLedger(trial, proposal)) return aims;
  }
  return 0;
}

/** It tries each candidate for the first target alone. */
function affordableAtSomeTarget(trial: Game, proposal: Proposal): boolean {
  const { parts, scope } = spellOf(trial, proposal.object);
  const [part] = parts;
  const spec = part?.script.targets?.[0];
  if (!part || !spec) return affordableLedger(trial, proposal);
  const choices = [...(spec.min === 0 ? [[]] : []), ...legalTargets(trial, spec, scope).map((id) => [id])];
  return choices.some((targets) => {
    setSpell(trial, proposal.object, { parts: parts.with(0, { ...part, targets: [targets] }) });
    return affordableLedger(trial, proposal);
  });
}

/** The total under each way of paying the symbols that is still open. */
export function possibleLedgers(game: Game, proposal: Proposal): { symbols: readonly string[]; ledger: Ledger }[] {
  const open = proposal.symbols
    ? [proposal.symbols]
    : waysToAnnounce(symbolsWithWays(partsOfCosts(announcedCosts(game, proposal))));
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
export const lacksManaCost = (game: Game, proposal: Proposal): boolean =>
  proposal.action === 'spell' &&
  characteristicsOf(game, proposal.object).manaCost === null &&
  (proposal.alternative === null || wayOf(proposal)?.plusManaCost === true);

/** The greatest X up to `most` for which the text has its targets. */
export function greatestAimableX(game: Game, id: ObjectId, most: number): number {
  const { parts, scope } = spellOf(game, id);
  const scripts = parts.map(({ script }) => script);
  if (!scripts.some(aimsByX)) return most;
  const isAimable = (x: number) => x <= most && aimsOf(game, scripts, { ...scope, x }) > 0;
  if (!areConstrained(scripts)) return SMALL_NUMBERS.findLast(isAimable) ?? most;
  // To find that targets can't go together takes long, so this stops at the first X that is too great.
  return SMALL_NUMBERS.find((x) => isAimable(x) && !isAimable(x + 1)) ?? most;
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
