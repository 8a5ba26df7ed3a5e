import type { ActivatedAbility } from '../cards/abilities.ts';
import type { CastingStep } from '../cards/terms.ts';
import { executeNow } from '../effects/execute.ts';
import { event } from '../events/event.ts';
import { perform } from '../events/perform.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { isManaAbility } from '../mana/abilities.ts';
import type { Refusal } from '../run/refusals.ts';
import { matches } from '../select/filters.ts';
import { causeOf, scopeOf } from '../select/scope.ts';
import { copyState } from '../state/copies.ts';
import type { Proposal } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import { objectAt, remember } from '../state/objects.ts';
import type { Mana } from '../state/state.ts';
import { repeatInterventions } from '../turn/interventions.ts';
import { takeStock } from '../turn/stock.ts';
import { commitToAdditional } from './alternatives.ts';
import { resolveAtOnce } from './mana-ability.ts';
import { amend, openProposal, proposalOf, spellOf } from './proposal.ts';
import { removeAbility } from './stack.ts';
import { useUpPermission, wayOf } from './ways.ts';

/** 601.2i. */
export function becomeCast(game: Game): void {
  const { action, player, object } = proposalOf(game);
  const { ability, scope } = spellOf(game, object);
  if (action === 'spell') settleTheWay(game, proposalOf(game));
  if (action !== 'special')
    perform(game, [
      event(action === 'spell' ? 'cast' : 'activate', object, player, causeOf(scope), {
        detail: ability?.kind === 'activated' ? sortOf(ability) : null,
      }),
    ]);
  if (action !== 'ability' && ability?.kind === 'activated') {
    resolveAtOnce(game, ability, scope);
    removeAbility(game, object);
  }
  const { state } = game;
  state.frames = state.frames.slice(0, -1);
  if (state.frames.length > 0) return;
  takeStock(game);
  // 117.3c
  state.priority = { player, passes: 0 };
}

const sortOf = (ability: ActivatedAbility): string | undefined =>
  isManaAbility(ability) ? 'mana' : ability.cost.some(({ kind }) => kind === 'loyalty') ? 'loyalty' : ability.keyword;

/** What follows from how and from where it was cast. */
function settleTheWay(game: Game, proposal: Proposal): void {
  const { object, from } = proposal;
  const effects = wayOf(proposal)?.onCast;
  if (effects) executeNow(game, effects, spellOf(game, object).scope);
  for (const ability of characteristicsOf(game, object).abilities)
    if (ability.kind === 'onCast') executeNow(game, ability.effects, spellOf(game, object).scope);
  for (const { mana } of spellOf(game, object).payments)
    for (const each of mana) if (each.traits) noteSpent(game, each, proposal);
  if (proposal.symbols?.includes('life'))
    commitToAdditional(
      game,
      object,
      proposal.symbols.filter((way) => way === 'life'),
    );
  const usedUp = wayOf(proposal)?.usesUp;
  if (usedUp) useUpPermission(game, usedUp);
  // 903.8
  if (from === 'command') remember(game, object, { timesCast: (objectAt(game, object).memory.timesCast ?? 0) + 1 });
}

/** 106.6. */
function noteSpent(game: Game, { traits, source }: Mana, { player, object }: Proposal): void {
  const scope = { ...scopeOf(player, source ?? object), bound: { funded: [object] } };
  if (traits?.onSpent && matches(game, traits.onSpent.spell, scope, object))
    executeNow(game, traits.onSpent.effects, scope);
}

/** Marks the innermost proposal as refused, for the chart to reverse. One inside another has failed in its step 7. */
export function markRefused(game: Game, reason: Refusal): void {
  const isNested = game.state.frames.at(-2)?.kind === 'proposal';
  const here = game.position.slice('casting.'.length);
  const step = isNested ? 'mana' : here === 'cast' ? 'pay' : (here as CastingStep);
  const rule = step === 'legality' && reason.code !== 'cancelled' ? '601.2e' : reason.rule;
  game.refusal = { ...reason, step, rule };
  if (openProposal(game.state)) amend(game, { refusal: game.refusal });
}

/** 733.1: the game is as it was before step 1, mana abilities included, and nothing has triggered. */
export function reverse(game: Game): void {
  const { checkpoint, interventions } = proposalOf(game);
  const outer = game.state.frames.slice(0, -1);
  game.state = copyState(checkpoint);
  game.state.frames = outer;
  game.board = null;
  game.ownsObjects = false;
  game.ownsHistory = false;
  repeatInterventions(game, interventions);
}
