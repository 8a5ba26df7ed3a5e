import type { TriggeredAbility } from '../cards/abilities.ts';
import type { Replacement, Rule } from '../cards/continuous.ts';
import { holds } from '../select/amounts.ts';
import { scopeOf } from '../select/scope.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import { worksIn } from '../state/printed.ts';
import type { GameState, OngoingEffect, Scope } from '../state/state.ts';
import { characteristicsOf, controllerOf } from './characteristics.ts';
import { applyLayers, type Changed } from './layers.ts';

/** An ability or effect that is at work now. */
export interface Active<Effect> {
  readonly effect: Effect;
  readonly scope: Scope;
  readonly timestamp: number;
  /** Set if a resolved spell or ability made it. */
  readonly ongoing: OngoingEffect | null;
}

/** All that continuous effects make of one moment of the game. */
export interface Board {
  /** The objects that some effect applies to. */
  changed: Map<ObjectId, Changed> | null;
  readonly rules: Active<Rule>[];
  readonly replacements: Active<Replacement>[];
  readonly triggers: Active<TriggeredAbility>[];
  /** The objects that have an ability to activate, or can be cast from an unusual zone. */
  readonly usable: ObjectId[];
  readonly basis: Basis | null;
}

/** What a board was worked out from. Writing an object or an event drops the board itself. */
type Basis = Pick<GameState, 'effects' | 'players' | 'seats' | 'turn' | 'step' | 'combat'>;

const QUIET: Board = { changed: null, rules: [], replacements: [], triggers: [], usable: [], basis: null };

export function boardOf(game: Game): Board {
  const { state, board } = game;
  if (state.sources.length === 0 && state.effects.length === 0) return QUIET;
  return board?.basis && stillHolds(board.basis, state) ? board : workOut(game);
}

const stillHolds = (basis: Basis, state: GameState): boolean =>
  basis.effects === state.effects &&
  basis.players === state.players &&
  basis.seats === state.seats &&
  basis.turn === state.turn &&
  basis.step === state.step &&
  basis.combat === state.combat;

function workOut(game: Game): Board {
  const { effects, players, seats, turn, step, combat, sources } = game.state;
  const basis = { effects, players, seats, turn, step, combat };
  const board: Board = { changed: null, rules: [], replacements: [], triggers: [], usable: [], basis };
  // The layers read the game as far as they have got, so the board is in place before it is finished.
  game.board = board;
  applyLayers(game, board);
  for (const id of board.changed ? new Set([...sources, ...board.changed.keys()]) : sources)
    enterAbilities(game, board, id);
  for (const ongoing of effects) {
    if (lasts(game, ongoing))
      enter(board, { effect: ongoing.effect, scope: ongoing.scope, timestamp: ongoing.timestamp, ongoing });
  }
  return board;
}

export const lasts = (game: Game, { until, scope }: OngoingEffect): boolean =>
  typeof until === 'string' || holds(game, until.while, scope);

export function scopeOfObject(game: Game, id: ObjectId): Scope {
  const { x, bound } = objectAt(game, id).memory;
  const scope = scopeOf(controllerOf(game, id), id, x);
  return bound ? { ...scope, bound } : scope;
}

function enterAbilities(game: Game, board: Board, id: ObjectId): void {
  const { zone, timestamp, faceDown } = objectAt(game, id);
  const scope = scopeOfObject(game, id);
  if (faceDown) board.usable.push(id);
  for (const ability of characteristicsOf(game, id).abilities) {
    if (!worksIn(ability, zone)) continue;
    if (ability.kind === 'triggered') enter(board, { effect: ability, scope, timestamp, ongoing: null });
    else if (ability.kind !== 'static') {
      if (board.usable.at(-1) !== id) board.usable.push(id);
    } else if (ability.effect.kind !== 'modify' && holds(game, ability.condition, scope)) {
      enter(board, { effect: ability.effect, scope, timestamp, ongoing: null });
    }
  }
}

function enter(board: Board, active: Active<OngoingEffect['effect']>): void {
  const { kind } = active.effect;
  if (kind === 'triggered') board.triggers.push(active as Active<TriggeredAbility>);
  else if (kind === 'replace') board.replacements.push(active as Active<Replacement>);
  else if (kind !== 'modify') board.rules.push(active as Active<Rule>);
}
