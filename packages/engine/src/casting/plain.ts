import type { Ability, Script } from '../cards/abilities.ts';
import type { Face } from '../cards/card.ts';
import { type Board, boardOf } from '../layers/board.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { hasWays, type ManaCost, manaValue, parseMana } from '../mana/symbols.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { castableFaces } from './faces.ts';
import { textOf } from './modes.ts';

/** A card with one face, no choice but its targets and no cost but its mana. Most are, and need no trial cast. */
export interface PlainCard {
  readonly timing: 'land' | 'sorcery' | 'instant';
  readonly mana: ManaCost;
  readonly manaValue: number;
  readonly scripts: readonly Script[];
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
  if ((manaCost === null && !isLand) || mana.symbols.some((symbol) => symbol === 'X' || hasWays(symbol))) return null;
  const isInstant = types.includes('instant') || abilities.some(({ keyword }) => keyword === 'flash');
  const timing = isLand ? 'land' : isInstant ? 'instant' : 'sorcery';
  return { timing, mana, manaValue: manaValue(mana), scripts: textOf(game, id) };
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

const OF_COMBAT_AND_UNTAPPING = ['attack', 'block', 'beBlocked', 'lure', 'untap', 'untapWithOthers', 'keepAnyHand'];

const leavesCastingAlone = ({ effect }: Board['rules'][number]): boolean =>
  'action' in effect && OF_COMBAT_AND_UNTAPPING.includes(effect.action);

/** No effect changes what may be cast, or at what, or for how much. */
export const castingIsPlain = (game: Game): boolean => boardOf(game).rules.every(leavesCastingAlone);
