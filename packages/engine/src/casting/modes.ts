import type { Body, Modes, Script } from '../cards/abilities.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import { ask } from '../run/run.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import type { Scope } from '../state/state.ts';
import { spellOf } from './proposal.ts';
import { aimsOf } from './targets.ts';

/** The text of an ability on the stack, of an instant or sorcery, or the target of an Aura (303.4a). */
export function bodyOf(game: Game, id: ObjectId): Body | null {
  const ability = objectAt(game, id).spell?.ability;
  if (ability) return ability.body;
  for (const each of characteristicsOf(game, id).abilities) {
    if (each.kind === 'spell') return each.body;
    if (each.kind === 'enchant') return { targets: [{ among: each.among }], effects: [] };
  }
  return null;
}

export function scriptsOf(body: Body | null, modes: readonly number[]): Script[] {
  if (!body) return [];
  return 'modes' in body ? modes.flatMap((mode) => body.modes[mode] ?? []) : [body];
}

/** 700.2a. */
export const legalModes = (game: Game, { modes }: Modes, scope: Scope): number[] =>
  modes.flatMap((script, mode) => (aimsOf(game, [script], scope) > 0 ? mode : []));

export const NO_MODES: Modes = { modes: [], min: 0, max: 0 };

/** In printed order, which is the order in which they are carried out. */
export function chooseModes(game: Game, id: ObjectId, body: Modes): readonly number[] {
  const { scope, ability } = spellOf(game, id);
  const legal = legalModes(game, body, scope);
  const repeat = body.repeat === true;
  const min = ability?.kind === 'triggered' && !repeat ? Math.min(body.min, legal.length) : body.min;
  const suggested =
    repeat && legal.length > 0 ? Array.from({ length: min }, () => legal[0] as number) : legal.slice(0, min);
  const need = legal.length <= (repeat ? 0 : min) ? 'forced' : 'choice';
  const check = (modes: readonly number[]): Refusal | null => {
    const isCounted =
      modes.length >= min && modes.length <= body.max && (repeat || new Set(modes).size === modes.length);
    if (!isCounted || modes.some((mode) => !body.modes[mode])) return refusal('wrongModes', '700.2', id);
    return modes.every((mode) => legal.includes(mode)) ? null : refusal('modeWithoutTarget', '700.2a', id);
  };
  const question = {
    player: scope.you,
    source: id,
    need,
    suggested,
    count: body.modes.length,
    legal,
    repeat,
    min,
    max: body.max,
  } as const;
  return ask(game, { kind: 'modes', ...question }, check).toSorted((a, b) => a - b);
}
