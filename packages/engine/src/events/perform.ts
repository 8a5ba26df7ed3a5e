import { endLapsedEffects } from '../effects/durations.ts';
import { boardOf } from '../layers/board.ts';
import { recordBlame } from '../lifecycle/blame.ts';
import { keepWithin } from '../run/limits.ts';
import { note } from '../run/run.ts';
import { Aspect } from '../state/aspects.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { exists, touch } from '../state/objects.ts';
import { collectTriggers } from '../triggers/collect.ts';
import { phaseIn } from '../turn/phasing.ts';
import { applyEvent } from './apply.ts';
import type { Candidate } from './candidates.ts';
import { consequencesOf, isPossible, partsOf } from './consequences.ts';
import { creditEvents } from './credit.ts';
import { lifelinkGains, markDamage } from './damage.ts';
import { keepLastKnown } from './last-known.ts';
import { replace } from './replacement.ts';
import { carryOutSequels } from './sequels.ts';

/**
 * The one way in which anything happens. The events are simultaneous: all are replaced (614), then all change the
 * game, then abilities trigger on them (603.2). It returns what really happened.
 */
export function perform(game: Game, proposed: readonly GameEvent[]): readonly GameEvent[] {
  if (proposed.length === 0) return proposed;
  const before = boardOf(game);
  const done: GameEvent[] = [];
  happen(game, proposed, done);
  const first = done[0];
  if (first) {
    record(game, done);
    endLapsedEffects(game);
    creditEvents(game, done);
    recordBlame(game, done, first);
    if (game.unseen) game.unseen = [...game.unseen, ...done];
    else collectTriggers(game, done, before);
  }
  if (game.sequels.length > 0 && game.replacing.length === 0) carryOutSequels(game, done);
  return done;
}

/** Abilities trigger on all that `act` performs as on simultaneous events. */
export function asOneEvent(game: Game, act: () => void): void {
  const [before, outer] = [boardOf(game), game.unseen];
  game.unseen ??= [];
  act();
  if (outer) return;
  const events = game.unseen;
  game.unseen = null;
  collectTriggers(game, events, before);
}

function happen(game: Game, proposed: readonly GameEvent[], done: GameEvent[]): void {
  const events: GameEvent[] = [];
  settle(game, proposed, events);
  let hasMoves = false;
  let hasDamage = false;
  for (const { type } of events) {
    hasMoves ||= type === 'move';
    hasDamage ||= type === 'damage';
  }
  if (hasDamage) {
    // 120.4c: they are part of the same event, so a player has them before they lose any life.
    const gains: GameEvent[] = [];
    settle(game, lifelinkGains(game, events), gains);
    const loss = events.findIndex(({ type }) => type === 'loseLife');
    if (gains.length > 0) events.splice(loss < 0 ? events.length : loss, 0, ...gains);
    markDamage(game, events);
  }
  if (hasMoves) keepLastKnown(game, events);
  const start = done.length;
  for (const event of events) {
    // What replaced another of these events may have moved the object already.
    if (event.type === 'move' && !isPossible(game, event)) continue;
    const applied = applyEvent(game, event);
    if (applied.type !== 'loseLife' || applied.amount > 0) done.push(applied);
  }
  if (!hasMoves) return;
  if (game.state.phasedOut.length > 0) releasePhasedOut(game, events);
  const consequences: GameEvent[] = [];
  for (const event of done.slice(start)) consequences.push(...consequencesOf(game, event));
  if (consequences.length > 0) followMoves(game, consequences, done);
}

function releasePhasedOut(game: Game, events: readonly GameEvent[]): void {
  phaseIn(
    game,
    ({ heldBy }) => heldBy !== null && !exists(game, heldBy) && events.some(({ subject }) => subject === heldBy),
  );
}

/** 614.12: what enters with them is too late to change how many counters they enter with. */
function followMoves(game: Game, consequences: readonly GameEvent[], done: GameEvent[]): void {
  const outer = game.replacing;
  const isNew = ({ scope }: Candidate) => done.some(({ result }) => result === scope.self);
  game.replacing = [...outer, ...boardOf(game).replacements.filter(isNew)];
  happen(game, consequences, done);
  game.replacing = outer;
}

/** Replaces each event, and then the events that it contains (616.1g). */
function settle(game: Game, proposed: readonly GameEvent[], settled: GameEvent[]): void {
  for (const each of proposed) {
    const event = isPossible(game, each) ? replace(game, each) : null;
    if (!event || (event !== each && !isPossible(game, event))) continue;
    keepWithin('amount', event.amount);
    const parts = partsOf(game, event);
    if (parts?.length === 0 && event.type === 'draw') continue;
    settled.push(event);
    if (parts) settle(game, parts, settled);
  }
}

function record(game: Game, events: readonly GameEvent[]): void {
  if (!game.ownsHistory) {
    game.state.history = game.state.history.slice();
    game.ownsHistory = true;
  }
  for (const event of events) (game.state.history as GameEvent[]).push(event);
  keepWithin('events', game.state.history.length);
  touch(game, Aspect.other);
  if (game.trace) for (const event of events) note(game, { kind: 'event', event });
}
