import type { Ability, ActivatedAbility, Script } from '../cards/abilities.ts';
import type { Face } from '../cards/card.ts';
import { type Board, boardOf } from '../layers/board.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { canPayAtAGlance } from '../mana/at-a-glance.ts';
import { cached } from '../mana/cached.ts';
import { leavesOthersAlone } from '../mana/payment.ts';
import { hasWays, type ManaCost, parseMana } from '../mana/symbols.ts';
import { scopeOf } from '../select/scope.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { castableFaces } from './faces.ts';
import { textOf } from './modes.ts';
import { aimsOf } from './targets.ts';

/** What has no choice but its targets and no cost but its mana. Most cards are like that, and need no trial cast. */
export interface Plain {
  readonly mana: ManaCost;
  readonly scripts: readonly Script[];
}

export interface PlainCard extends Plain {
  readonly timing: 'land' | 'sorcery' | 'instant';
}

const known = new WeakMap<Face, PlainCard | null>();

export function asPlainCard(game: Game, id: ObjectId): PlainCard | null {
  const face = characteristicsOf(game, id);
  let plain = known.get(face);
  if (plain === undefined) {
    plain = castableFaces(game, id).length === 1 && face.abilities.every(isPlainAbility) ? read(game, id, face) : null;
    known.set(face, plain);
  }
  return plain;
}

function read(game: Game, id: ObjectId, { manaCost, types, abilities }: Face): PlainCard | null {
  const mana = parseMana(manaCost ?? '');
  const isLand = types.includes('land');
  if ((manaCost === null && !isLand) || !isFixed(mana)) return null;
  const isInstant = types.includes('instant') || abilities.some(({ keyword }) => keyword === 'flash');
  const timing = isLand ? 'land' : isInstant ? 'instant' : 'sorcery';
  return { timing, mana, scripts: textOf(game, id) };
}

/** Any kind that is not listed here may bear on casting. */
function isPlainAbility(ability: Ability): boolean {
  switch (ability.kind) {
    case 'spell':
      return !('modes' in ability.body) && !ability.condition;
    case 'static':
      return ability.zone !== 'stack' && ability.zone !== 'everywhere';
    default:
      return ['keyword', 'activated', 'triggered', 'protection', 'enchant', 'splice'].includes(ability.kind);
  }
}

/** The same for an ability, which may also tap or use up its own source. */
export const asPlainAbility = cached(({ cost, body, minX, costChange, by }: ActivatedAbility): Plain | null => {
  const mana = parseMana(cost.map((each) => (each.kind === 'mana' ? each.mana : '')).join(''));
  const isPlain =
    cost.every((each) => (each.kind === 'mana' ? !each.waterbend && !each.times : leavesOthersAlone(each))) &&
    isFixed(mana);
  return isPlain && 'effects' in body && !minX && !costChange && !by ? { mana, scripts: [body] } : null;
});

/** The number of sets of targets, 0 if it could not be finished, or `null` if that takes a trial after all. */
export function plainAims(game: Game, player: PlayerId, source: ObjectId, { mana, scripts }: Plain): number | null {
  const isAffordable = canPayAtAGlance(game, player, mana, source);
  if (isAffordable === null) return null;
  if (!isAffordable) return 0;
  return scripts.length === 0 ? 1 : aimsOf(game, scripts, scopeOf(player, source));
}

const isFixed = ({ symbols }: ManaCost): boolean => !symbols.some((symbol) => symbol === 'X' || hasWays(symbol));

const OF_COMBAT_AND_UNTAPPING = ['attack', 'block', 'beBlocked', 'lure', 'untap', 'untapWithOthers', 'keepAnyHand'];

const leavesCastingAlone = ({ effect }: Board['rules'][number]): boolean =>
  'action' in effect && OF_COMBAT_AND_UNTAPPING.includes(effect.action);

/** No effect changes what may be cast, or at what, or for how much. */
export function castingIsPlain(game: Game): boolean {
  const { changesSpells, rules } = boardOf(game);
  return !changesSpells && rules.every(leavesCastingAlone);
}
