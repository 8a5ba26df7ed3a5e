import type { Cost } from '../cards/costs.ts';
import { chooseAmong } from '../effects/choices.ts';
import { performOn } from '../events/actions.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { waysToPay } from '../mana/symbols.ts';
import { refusal } from '../run/refusals.ts';
import { ask, insist } from '../run/run.ts';
import { causeOf } from '../select/scope.ts';
import type { Proposal } from '../state/frames.ts';
import { fork, type Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { playerAt } from '../state/objects.ts';
import { additionalCosts, announcedCosts, commitToAdditional, partsOfCosts, spliceOnto } from './alternatives.ts';
import { candidatesFor, costRefusal } from './components.ts';
import { symbolsWithWays } from './ledger.ts';
import {
  findOpening,
  greatestAffordableX,
  greatestAimableX,
  leastX,
  type Opening,
  SMALL_NUMBERS,
} from './look-ahead.ts';
import { bodiesOf, chooseModes, modalOf, NO_MODES, textOf } from './modes.ts';
import { amend, proposalOf, spellOf } from './proposal.ts';
import { isReducer, REDUCER, reducerOf } from './reducers.ts';
import { setScripts, setSpell, setX } from './stack.ts';
import { aimsOf } from './targets.ts';
import { commitToWay, keywordOfWay, wayOf } from './ways.ts';

/** Far above what any game reaches, and low enough that nothing sized by X gets out of hand. */
export const MAX_X = 10_000;

/** Step 2 (601.2b). What offers no choice is asked only under `askAll`, where a wrong choice can then be refused. */
export function choose(game: Game): void {
  const { askAll } = game.settings;
  const { object, ways } = proposalOf(game);
  if (askAll || ways.length > 1 || ways[0]) chooseAlternative(game, proposalOf(game));

  const hasExtras = askAll || additionalCosts(game, object).length > 0;
  // Entwine and its kin are announced with the modes that they pay for.
  const costsComeFirst =
    hasExtras &&
    (additionalCosts(game, object).some(({ ability }) => ability.modes === 'all') ||
      modalOf(bodiesOf(game, object))?.instead);
  if (costsComeFirst) chooseAdditional(game, proposalOf(game));
  const modal = modalOf(bodiesOf(game, object));
  const hasX = modal && partsOfCosts(announcedCosts(game, proposalOf(game))).some(mentionsX);
  const modes = modal || askAll ? chooseModes(game, object, modal ?? NO_MODES, hasX ? SMALL_NUMBERS : undefined) : [];
  if (hasExtras && !costsComeFirst) chooseAdditional(game, proposalOf(game));
  const spliced = chooseSplices(game, proposalOf(game));
  const scripts = textOf(game, object, modes);
  for (const card of spliced) scripts.push(...textOf(game, card));
  setScripts(game, object, { modes, spliced }, scripts);

  const costs = partsOfCosts(announcedCosts(game, proposalOf(game)));
  chooseReducer(game, proposalOf(game), costs);
  chooseX(game, proposalOf(game), costs);
  chooseSymbols(game, proposalOf(game), costs);
}

function chooseAlternative(game: Game, proposal: Proposal): void {
  const { player, object: source } = proposal;
  const isLand = characteristicsOf(game, source).types.includes('land') && proposal.action === 'spell';
  const ways = proposal.ways.filter((way) => !isLand || way?.faceDown);
  const options = ways.map(keywordOfWay);
  const need = options.length > 1 ? 'choice' : 'forced';
  const suggested = keywordOfWay((need === 'choice' ? openingOf(game, proposal) : null)?.way ?? ways[0] ?? null);
  const keyword = ask(game, { kind: 'alternative', player, source, need, suggested, options }, (chosen) =>
    options.includes(chosen) ? null : refusal('noSuchAlternative', '118.9', source),
  );
  amend(game, { alternative: commitToWay(game, source, ways[options.indexOf(keyword)] ?? null) });
}

/** The simplest choices with which it can be cast, found in the game as it was before step 1. */
function openingOf(game: Game, proposal: Proposal, ways = proposal.ways): Opening | null {
  const before = fork(game);
  before.state = { ...proposal.checkpoint, frames: game.state.frames.slice(0, -1) };
  before.board = null;
  return findOpening(before, { ...proposal, object: proposal.source, alternative: null, ways });
}

function chooseAdditional(game: Game, proposal: Proposal): void {
  const { player, object: source } = proposal;
  const options = additionalCosts(game, source).flatMap(({ keyword, ability: { cost, optional, otherwise } }) =>
    optional ? { keyword, cost, repeatable: optional === 'repeatedly', ...(otherwise && { otherwise }) } : [],
  );
  if (options.length === 0 && !game.settings.askAll) return;
  const isOffered = (keyword: string, index: number, all: readonly string[]) =>
    options.some((option) => option.keyword === keyword && (option.repeatable || all.indexOf(keyword) === index));
  const need = options.length > 0 ? 'choice' : 'forced';
  const suggested = (need === 'choice' ? openingOf(game, proposal, [wayOf(proposal)]) : null)?.additional ?? [];
  const additional = ask(game, { kind: 'with', player, source, need, suggested, options }, (chosen) =>
    chosen.every(isOffered) ? null : refusal('noSuchAdditional', '601.2b', source),
  );
  amend(game, { additional });
  commitToAdditional(game, source, additional);
}

/** 702.119c, 702.180b: the total depends on it, so it can't wait for step 8. */
function chooseReducer(game: Game, { player, object: source }: Proposal, costs: readonly Cost[]): void {
  const cost = costs.find(isReducer);
  if (!cost) return;
  const { scope } = spellOf(game, source);
  const min = cost.reduces?.optional ? 0 : 1;
  if (min > 0) insist(costRefusal(game, cost, scope));
  const candidates = candidatesFor(game, cost, scope);
  const choice = { player, source, purpose: cost.action, candidates, min, max: cost.orMore ? candidates.length : 1 };
  const chosen = chooseAmong(game, { ...choice, suggested: reducerOf(game, cost, scope) });
  setSpell(game, source, { scope: { ...scope, bound: { ...scope.bound, [REDUCER]: chosen } } });
}

function chooseSplices(game: Game, proposal: Proposal): readonly ObjectId[] {
  const { player, object: source, action } = proposal;
  const { scope } = spellOf(game, source);
  const canTakeSplices =
    action === 'spell' &&
    characteristicsOf(game, source).types.some((type) => type === 'instant' || type === 'sorcery');
  const candidates = (canTakeSplices ? playerAt(game, player).hand : []).filter(
    (card) => spliceOnto(game, card, proposal) && aimsOf(game, textOf(game, card), scope) > 0,
  );
  if (candidates.length === 0 && !game.settings.askAll) return candidates;
  const need = candidates.length > 0 ? 'choice' : 'forced';
  const spliced = ask(game, { kind: 'splice', player, source, need, suggested: [], candidates }, (chosen) => {
    const wrong = chosen.find((card, index) => !candidates.includes(card) || chosen.indexOf(card) !== index);
    return wrong === undefined
      ? null
      : refusal('cannotSplice', candidates.includes(wrong) ? '702.47b' : '702.47a', wrong, source);
  });
  performOn(game, 'reveal', spliced, causeOf(scope));
  return spliced;
}

const mentionsX = (cost: Cost): boolean =>
  cost.kind === 'mana' ? cost.mana.includes('X') : JSON.stringify(cost).includes('"x"');

/** Without an X in what is paid it is 0 (107.3b). */
function chooseX(game: Game, proposal: Proposal, costs: readonly Cost[]): void {
  const { player, object: source } = proposal;
  const max = costs.some(mentionsX) ? MAX_X : 0;
  if (max === 0 && !game.settings.askAll) return;
  const affordable = max > 0 ? greatestAffordableX(game, proposal, max) : 0;
  const need = max > 0 ? 'choice' : 'forced';
  const min = max > 0 ? leastX(game, source) : 0;
  const suggested = Math.max(min, max > 0 ? greatestAimableX(game, source, affordable) : 0);
  const x = ask(game, { kind: 'x', player, source, need, suggested, min, max, affordable }, (chosen) =>
    max === 0 && chosen !== 0 ? refusal('noX', '107.3b', source) : null,
  );
  if (max > 0) setX(game, source, x);
}

function chooseSymbols(game: Game, { player, object: source, manual }: Proposal, costs: readonly Cost[]): void {
  const symbols = symbolsWithWays(costs).map((symbol) => ({ symbol, ways: waysToPay(symbol) }));
  if (symbols.length === 0 && !game.settings.askAll) return;
  // Which colour pays a plain hybrid symbol rarely matters to anybody, so it is left to the payment.
  const matters = manual || symbols.some(({ ways }) => ways.includes('life') || ways.includes('2'));
  const need = symbols.length === 0 ? 'forced' : matters ? 'choice' : 'routine';
  const announced = ask(game, { kind: 'symbols', player, source, need, suggested: null, symbols }, (chosen) =>
    !chosen || (chosen.length === symbols.length && chosen.every((way, index) => symbols[index]?.ways.includes(way)))
      ? null
      : refusal('wrongSymbols', '601.2b', source),
  );
  amend(game, { symbols: announced });
}
