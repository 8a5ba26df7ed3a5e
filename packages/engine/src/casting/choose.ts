import type { Cost } from '../cards/costs.ts';
import { performOn } from '../events/actions.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { waysToPay } from '../mana/symbols.ts';
import { refusal } from '../run/refusals.ts';
import { ask } from '../run/run.ts';
import { causeOf } from '../select/scope.ts';
import type { Proposal } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt, playerAt, remember } from '../state/objects.ts';
import { additionalCosts, announcedCosts, commitToWay, keywordOfWay, spliceOnto } from './alternatives.ts';
import { symbolsWithWays } from './ledger.ts';
import { greatestAffordableX, setX } from './look-ahead.ts';
import { bodyOf, chooseModes, NO_MODES, scriptsOf } from './modes.ts';
import { amend, proposalOf, spellOf } from './proposal.ts';
import { setScripts } from './stack.ts';
import { aimsOf } from './targets.ts';

/** Far above what any game reaches, and low enough that nothing sized by X gets out of hand. */
export const MAX_X = 10_000;

/** Step 2 (601.2b). What offers no choice is asked only under `askAll`, where a wrong choice can then be refused. */
export function choose(game: Game): void {
  const { askAll } = game.settings;
  const { object, ways } = proposalOf(game);
  if (askAll || ways.length > 1 || ways[0]) chooseAlternative(game, proposalOf(game));

  const body = bodyOf(game, object);
  const modal = body && 'modes' in body ? body : null;
  const modes = modal || askAll ? chooseModes(game, object, modal ?? NO_MODES) : [];
  chooseAdditional(game, proposalOf(game));
  const spliced = chooseSplices(game, proposalOf(game));
  const splicedText = spliced.flatMap((card) => scriptsOf(bodyOf(game, card), []));
  setScripts(game, object, { modes, spliced }, [...scriptsOf(body, modes), ...splicedText]);

  const costs = announcedCosts(game, proposalOf(game)).flatMap(({ cost }) => cost);
  chooseX(game, proposalOf(game), costs);
  chooseSymbols(game, proposalOf(game), costs);
}

function chooseAlternative(game: Game, { player, object: source, ways }: Proposal): void {
  const options = [...new Set(ways.map(keywordOfWay))];
  const need = options.length > 1 ? 'choice' : 'forced';
  const keyword = ask(
    game,
    { kind: 'alternative', player, source, need, suggested: options[0] ?? null, options },
    (chosen) => (options.includes(chosen) ? null : refusal('noSuchAlternative', '118.9', source)),
  );
  amend(game, { alternative: commitToWay(game, source, ways.find((way) => keywordOfWay(way) === keyword) ?? null) });
}

function chooseAdditional(game: Game, { player, object: source }: Proposal): void {
  const options = additionalCosts(game, source).flatMap(({ keyword, ability: { cost, optional } }) =>
    optional ? { keyword, cost, repeatable: optional === 'repeatedly' } : [],
  );
  if (options.length === 0 && !game.settings.askAll) return;
  const isOffered = (keyword: string, index: number, all: readonly string[]) =>
    options.some((option) => option.keyword === keyword && (option.repeatable || all.indexOf(keyword) === index));
  const need = options.length > 0 ? 'choice' : 'forced';
  const additional = ask(game, { kind: 'with', player, source, need, suggested: [], options }, (chosen) =>
    chosen.every(isOffered) ? null : refusal('noSuchAdditional', '601.2b', source),
  );
  amend(game, { additional });
  if (additional.length > 0)
    remember(game, source, { paid: [...(objectAt(game, source).memory.paid ?? []), ...additional] });
}

function chooseSplices(game: Game, proposal: Proposal): readonly ObjectId[] {
  const { player, object: source, action } = proposal;
  const { scope } = spellOf(game, source);
  const canTakeSplices =
    action === 'spell' &&
    characteristicsOf(game, source).types.some((type) => type === 'instant' || type === 'sorcery');
  const candidates = (canTakeSplices ? playerAt(game, player).hand : []).filter(
    (card) => spliceOnto(game, card, proposal) && aimsOf(game, scriptsOf(bodyOf(game, card), []), scope) > 0,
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
  const x = ask(game, { kind: 'x', player, source, need, suggested: affordable, min: 0, max, affordable }, (chosen) =>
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
