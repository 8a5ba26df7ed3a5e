import type { Rule } from '../cards/continuous.ts';
import type { Ref } from '../cards/selectors.ts';
import { type Active, boardOf } from '../layers/board.ts';
import { keptWithBoard } from '../layers/kept.ts';
import { Aspect } from '../state/aspects.ts';
import type { Game } from '../state/game.ts';
import type { PlayerId } from '../state/ids.ts';

/** What the rules at work may change about casting and activating, as bits. */
export const Influence = {
  none: 0,
  /** Whether, or for how much, a spell can be cast. */
  spells: 1,
  abilities: 2,
  targets: 4,
  /** It may let a spell be cast sooner, or for less. */
  timing: 8,
  discount: 16,
  anything: 31,
} as const;

/** `activate` is among them because each ability is asked about it before it is looked at. */
const IRRELEVANT = new Set(
  `attack block beBlocked lure attackAlone blockAlone attackAtOnce attackAsDefender fewestBlockers mostBlockers
  extraBlocks mostAttacking mostAttacks mostBlocks mostCounters exert enlist assignByToughness assignUnblocked
  bePrevented beRegenerated untap untapWithOthers stayTapped mostUntaps keepAnyHand handSize handSizeBy phase
  transform turn extraTurn combatPhase untapStep upkeepStep drawStep search triggerAgain draw gainLife lose win
  beCountered seeTop seeHand playAnotherLand activateAtOnce activate`.split(/\s+/),
);

/** An action that is not named may change anything. */
function influenceOf(rule: Rule): number {
  if (rule.kind === 'changeCost') {
    const what = rule.of.status === 'spell' ? Influence.spells : Influence.spells | Influence.abilities;
    return rule.action === 'reduce' ? what | Influence.discount : what;
  }
  const isOfCasting = ['cast', 'play', 'playLand'].includes(rule.action);
  if (isOfCasting && !('way' in rule && rule.way)) return Influence.spells;
  if (rule.action === 'beTargeted' || rule.action === 'protection') return Influence.targets;
  return IRRELEVANT.has(rule.action) ? Influence.none : Influence.anything;
}

function mayConcern({ effect, scope }: Active<Rule>, player: PlayerId): boolean {
  if (effect.kind !== 'changeCost' && influenceOf(effect) === Influence.targets) return true;
  const whom: Ref | undefined = effect.kind === 'changeCost' ? effect.of.controller : effect.subject;
  return whom === 'you' ? player === scope.you : whom !== 'opponents' || player !== scope.you;
}

const byPlayer = keptWithBoard((): number[] => []);

export function influencesOn(game: Game, player: PlayerId): number {
  const board = boardOf(game);
  if (board.changesSpells) return Influence.anything;
  // A creature may have flying only until this card leaves the hand.
  const ofLayers = board.reads & Aspect.announcing ? Influence.targets : Influence.none;
  if (board.rules.length === 0) return ofLayers;
  const known = byPlayer(board);
  known[player] ??= board.rules.reduce<number>(
    (bits, rule) => (mayConcern(rule, player) ? bits | influenceOf(rule.effect) : bits),
    ofLayers,
  );
  return known[player];
}
