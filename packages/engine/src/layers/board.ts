import type { TriggeredAbility } from '../cards/abilities.ts';
import type { Modification, Replacement, Rule } from '../cards/continuous.ts';
import { cached } from '../mana/cached.ts';
import { holds } from '../select/amounts.ts';
import { scopeOf } from '../select/scope.ts';
import { Aspect } from '../state/aspects.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import { printedFace, worksIn } from '../state/printed.ts';
import type { GameState, OngoingEffect, Scope } from '../state/state.ts';
import { characteristicsOf, controllerOf } from './characteristics.ts';
import { applyLayers, type Changed } from './layers.ts';
import { readByAbilities, readByEffect } from './reads.ts';

/** An ability or effect that is at work now. */
export interface Active<Effect> {
  readonly effect: Effect;
  readonly scope: Scope;
  readonly timestamp: number;
  /** Set if a resolved spell or ability made it. */
  readonly ongoing: OngoingEffect | null;
  /** The keyword of the static ability that it comes from. */
  readonly keyword?: string;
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
  /** Some effect gives objects a replacement ability, which may change how they enter (614.12). */
  grantsReplacements: boolean;
  /** A static ability changes spells as they are cast. */
  changesSpells: boolean;
  readonly basis: Basis | null;
  /** The `Aspect`s that it depends on. Any other change to a permanent drops it. */
  reads: number;
}

/** What a board was worked out from, other than objects and events. */
type Basis = Pick<GameState, 'effects' | 'sources' | 'present' | 'players' | 'seats' | 'turn' | 'step' | 'combat'>;

const emptyBoard = (basis: Basis | null): Board => ({
  changed: null,
  rules: [],
  replacements: [],
  triggers: [],
  usable: [],
  changesSpells: false,
  grantsReplacements: false,
  basis,
  reads: Aspect.none,
});

const QUIET = emptyBoard(null);

export function boardOf(game: Game): Board {
  const { state, board } = game;
  if (state.sources.length === 0 && state.effects.length === 0) return QUIET;
  return board?.basis && stillHolds(board.basis, board.reads, state) ? board : workOut(game);
}

function stillHolds(basis: Basis, reads: number, state: GameState): boolean {
  if (basis.effects !== state.effects || basis.sources !== state.sources || basis.present !== state.present)
    return false;
  if (basis.turn.kind !== state.turn.kind) return false;
  if (reads === Aspect.none) return true;
  let changes: number = Aspect.none;
  if (basis.players !== state.players) changes |= Aspect.otherZones;
  if (basis.combat !== state.combat) changes |= Aspect.combat;
  if (basis.turn !== state.turn || basis.step !== state.step) changes |= Aspect.turn;
  if (basis.seats !== state.seats) changes |= Aspect.other;
  return (changes & reads) === 0;
}

function workOut(game: Game): Board {
  const { effects, sources, present, players, seats, turn, step, combat } = game.state;
  const board = emptyBoard({ effects, sources, present, players, seats, turn, step, combat });
  // The layers read the game as far as they have got, so the board is in place before it is finished.
  game.board = board;
  applyLayers(game, board);
  for (const id of board.changed ? new Set([...sources, ...board.changed.keys()]) : sources)
    enterAbilities(game, board, id);
  for (const ongoing of effects) {
    board.reads |= readByEffect(ongoing);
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

const affectsSpells = cached(({ affects }: Modification): boolean => /"stack"|"spell"/.test(JSON.stringify(affects)));

function enterAbilities(game: Game, board: Board, id: ObjectId): void {
  const object = objectAt(game, id);
  const { zone, timestamp, faceDown } = object;
  const { abilities } = characteristicsOf(game, id);
  board.reads |= readByAbilities(abilities);
  if (board.changed?.has(id)) board.reads |= readByAbilities(printedFace(game, object).abilities);
  const scope = scopeOfObject(game, id);
  if (faceDown) board.usable.push(id);
  for (const ability of abilities) {
    if (!worksIn(ability, zone)) continue;
    if (ability.kind === 'triggered') enter(board, { effect: ability, scope, timestamp, ongoing: null });
    else if (ability.kind !== 'static') {
      if (board.usable.at(-1) !== id) board.usable.push(id);
    } else if (ability.effect.kind === 'modify') {
      board.changesSpells ||= affectsSpells(ability.effect);
    } else if (holds(game, ability.condition, scope)) {
      enter(board, { effect: ability.effect, scope, timestamp, ongoing: null, keyword: ability.keyword });
    }
  }
}

function enter(board: Board, active: Active<OngoingEffect['effect']>): void {
  const { kind } = active.effect;
  if (kind === 'triggered') board.triggers.push(active as Active<TriggeredAbility>);
  else if (kind === 'replace') board.replacements.push(active as Active<Replacement>);
  else if (kind !== 'modify') board.rules.push(active as Active<Rule>);
}
