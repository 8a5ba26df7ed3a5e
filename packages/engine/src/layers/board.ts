import type { StaticAbility, TriggeredAbility } from '../cards/abilities.ts';
import type { Modification, Replacement, Rule } from '../cards/continuous.ts';
import type { Condition } from '../cards/selectors.ts';
import { cached } from '../mana/cached.ts';
import { holds } from '../select/amounts.ts';
import { scopeOf } from '../select/scope.ts';
import { Aspect } from '../state/aspects.ts';
import type { EventType } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import { worksIn } from '../state/printed.ts';
import type { GameState, OngoingEffect, Scope } from '../state/state.ts';
import { characteristicsOf, controllerOf } from './characteristics.ts';
import { applyLayers, type Changed } from './layers.ts';
import { type Reading, readsTheSame, take } from './readings.ts';
import { aspectsOf } from './reads.ts';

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
  /** What those trigger on. */
  readonly watched: Set<EventType | 'state'>;
  /** The objects that have an ability to activate, or can be cast from an unusual zone. */
  readonly usable: ObjectId[];
  /** Some effect gives objects a replacement ability, which may change how they enter (614.12). */
  grantsReplacements: boolean;
  /** A static ability changes spells, or the cards that they are cast from. */
  changesSpells: boolean;
  /** Any change to a permanent drops the board, but for the `Aspect`s. Of those it has read these. */
  reads: number;
  /** A change to these drops it all the same. */
  fragile: number;
  readonly readings: Reading[];
  /** What the rules have worked out from it. */
  readonly kept: unknown[];
}

/** What a board is known to hold for, other than objects and events. */
export type Basis = Pick<
  GameState,
  'effects' | 'sources' | 'present' | 'players' | 'seats' | 'turn' | 'step' | 'combat'
>;

const emptyBoard = (): Board => ({
  changed: null,
  rules: [],
  replacements: [],
  triggers: [],
  watched: new Set(),
  usable: [],
  changesSpells: false,
  grantsReplacements: false,
  reads: Aspect.none,
  fragile: Aspect.none,
  readings: [],
  kept: [],
});

/** The board of every game in which no ability or effect is at work. */
export const QUIET = emptyBoard();

export function boardOf(game: Game): Board {
  const { state, board, basis } = game;
  if (state.sources.length === 0 && state.effects.length === 0) return QUIET;
  return board !== null && basis !== null && stillHolds(game, board, basis) ? board : workOut(game);
}

function stillHolds(game: Game, board: Board, basis: Basis): boolean {
  const { state } = game;
  if (basis.effects !== state.effects || basis.sources !== state.sources || basis.present !== state.present)
    return false;
  if (basis.turn !== state.turn && basis.turn.kind !== state.turn.kind) return false;
  if (board.reads === Aspect.none) return true;
  let changes = game.touched;
  if (basis.players !== state.players) changes |= Aspect.otherZones;
  if (basis.combat !== state.combat) changes |= Aspect.combat;
  if (basis.turn !== state.turn || basis.step !== state.step) changes |= Aspect.turn;
  if (basis.seats !== state.seats) changes |= Aspect.other;
  if (changes === Aspect.none) return true;
  takeAsBasis(game);
  return readsTheSame(game, board, changes);
}

function takeAsBasis(game: Game): void {
  const { effects, sources, present, players, seats, turn, step, combat } = game.state;
  game.basis = { effects, sources, present, players, seats, turn, step, combat };
  game.touched = Aspect.none;
}

function workOut(game: Game): Board {
  const { effects, sources } = game.state;
  const board = emptyBoard();
  // The layers read the game as far as they have got, so the board is in place before it is finished.
  game.board = board;
  takeAsBasis(game);
  applyLayers(game, board);
  for (const id of sources) enterAbilities(game, board, id);
  for (const id of board.changed?.keys() ?? []) if (!sources.includes(id)) enterAbilities(game, board, id);
  for (const ongoing of effects) {
    const { effect, scope, timestamp, until } = ongoing;
    if (effect.kind !== 'modify' && (typeof until === 'string' || isSo(game, board, until.while, scope)))
      enter(board, { effect, scope, timestamp, ongoing });
  }
  return board;
}

const isSo = (game: Game, board: Board, condition: Condition | undefined, scope: Scope): boolean =>
  !condition || take(game, board, aspectsOf(condition), (now) => holds(now, condition, scope));

export const lasts = (game: Game, { until, scope }: OngoingEffect): boolean =>
  typeof until === 'string' || holds(game, until.while, scope);

export function scopeOfObject(game: Game, id: ObjectId): Scope {
  const { x, bound } = objectAt(game, id).memory;
  const scope = scopeOf(controllerOf(game, id), id, x);
  return bound ? { ...scope, bound } : scope;
}

const affectsSpells = cached(({ affects }: Modification): boolean =>
  /"spell"|"zone":"(?!battlefield)/.test(JSON.stringify(affects)),
);

const OF_COMBAT = ['attack', 'block', 'beBlocked'];

/** The condition of a restriction on attacking or blocking can wait until somebody tries to. */
const askedInCombat = cached((ability: StaticAbility): Pick<StaticAbility, 'effect' | 'condition'> => {
  const { effect, condition } = ability;
  const canWait = effect.kind === 'forbid' && OF_COMBAT.includes(effect.action) && !effect.unlessPays && !effect.if;
  return canWait && condition ? { effect: { ...effect, if: condition } } : ability;
});

function enterAbilities(game: Game, board: Board, id: ObjectId): void {
  const { zone, timestamp, faceDown } = objectAt(game, id);
  const { abilities } = characteristicsOf(game, id);
  const scope = scopeOfObject(game, id);
  if (faceDown) board.usable.push(id);
  for (const ability of abilities) {
    if (!worksIn(ability, zone)) continue;
    if (ability.kind === 'triggered') enter(board, { effect: ability, scope, timestamp, ongoing: null });
    else if (ability.kind === 'protection') board.reads |= Aspect.announcing;
    else if (ability.kind !== 'static') {
      if (board.usable.at(-1) !== id) board.usable.push(id);
    } else if (ability.effect.kind === 'modify') {
      board.changesSpells ||= affectsSpells(ability.effect);
    } else {
      const { effect, condition } = askedInCombat(ability);
      if (isSo(game, board, condition, scope))
        enter(board, { effect, scope, timestamp, ongoing: null, keyword: ability.keyword });
    }
  }
}

function enter(board: Board, active: Active<OngoingEffect['effect']>): void {
  const { effect } = active;
  const { kind } = effect;
  if (kind === 'triggered') {
    board.triggers.push(active as Active<TriggeredAbility>);
    for (const { type } of effect.on) board.watched.add(type);
    if (effect.state) board.watched.add('state');
  } else if (kind === 'replace') board.replacements.push(active as Active<Replacement>);
  else if (kind !== 'modify') board.rules.push(active as Active<Rule>);
}
