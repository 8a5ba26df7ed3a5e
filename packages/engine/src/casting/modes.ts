import type { Body, Modes, Script } from '../cards/abilities.ts';
import { scopeOfObject } from '../layers/board.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import { ask } from '../run/run.ts';
import { holds } from '../select/amounts.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { isMarked, mark } from '../state/marks.ts';
import { objectAt } from '../state/objects.ts';
import type { Scope } from '../state/state.ts';
import { spellOf } from './proposal.ts';
import { aimsOf } from './targets.ts';

/** The text of an ability on the stack, of an instant or sorcery, or the target of an Aura (303.4a). */
export function bodiesOf(game: Game, id: ObjectId): readonly Body[] {
  const ability = objectAt(game, id).spell?.ability;
  if (ability) return [ability.body];
  const bodies: Body[] = [];
  for (const each of characteristicsOf(game, id).abilities) {
    if (each.kind === 'enchant') return [{ targets: [{ among: each.among }], effects: [] }];
    if (each.kind === 'spell' && (!each.condition || holds(game, each.condition, scopeOfObject(game, id))))
      bodies.push(each.body);
  }
  return bodies;
}

export const modalOf = (bodies: readonly Body[]): Modes | undefined => bodies.find((body) => 'modes' in body);

export const scriptsOf = (body: Body, modes: readonly number[]): Script[] =>
  'modes' in body ? modes.flatMap((mode) => body.modes[mode] ?? []) : [body];

/** All of its text, with these modes. */
export function textOf(game: Game, id: ObjectId, modes: readonly number[] = []): Script[] {
  const scripts: Script[] = [];
  for (const body of bodiesOf(game, id)) scripts.push(...scriptsOf(body, modes));
  return scripts;
}

/** How many modes there are to choose, now that the additional costs are announced. */
function boundsOf(game: Game, id: ObjectId, body: Modes): Pick<Modes, 'min' | 'max'> {
  const isEntwined = characteristicsOf(game, id).abilities.some(
    (each) =>
      each.kind === 'additionalCost' &&
      each.modes === 'all' &&
      objectAt(game, id).memory.paid?.includes(each.keyword ?? ''),
  );
  if (isEntwined) return { min: body.modes.length, max: body.modes.length };
  return body.instead && holds(game, body.instead.if, spellOf(game, id).scope) ? body.instead : body;
}

/** 700.2a. Where X is still to be announced, a mode needs its targets for one of the `values` only. */
export const legalModes = (game: Game, { modes, fresh }: Modes, scope: Scope, values = [scope.x]): number[] =>
  modes.flatMap((script, mode) => {
    const hasTargets = values.some((x) => aimsOf(game, [script], { ...scope, x }) > 0);
    return hasTargets && !(fresh && isMarked(game, scope.self, `mode ${mode}`)) ? mode : [];
  });

export const NO_MODES: Modes = { modes: [], min: 0, max: 0 };

/** In printed order, which is the order in which they are carried out. */
export function chooseModes(game: Game, id: ObjectId, body: Modes, values?: number[]): readonly number[] {
  const { scope, ability } = spellOf(game, id);
  const legal = legalModes(game, body, scope, values);
  const repeat = body.repeat === true;
  const { min: least, max } = boundsOf(game, id, body);
  const min = ability?.kind === 'triggered' && !repeat ? Math.min(least, legal.length) : least;
  const suggested =
    repeat && legal.length > 0 ? Array.from({ length: min }, () => legal[0] as number) : legal.slice(0, min);
  const need = legal.length <= (repeat ? 0 : min) ? 'forced' : 'choice';
  const check = (modes: readonly number[]): Refusal | null => {
    const isCounted = modes.length >= min && modes.length <= max && (repeat || new Set(modes).size === modes.length);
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
    max,
  } as const;
  const chosen = ask(game, { kind: 'modes', ...question }, check).toSorted((a, b) => a - b);
  if (body.fresh) for (const mode of chosen) mark(game, scope.self, `mode ${mode}`, body.fresh === 'thisTurn');
  return chosen;
}
