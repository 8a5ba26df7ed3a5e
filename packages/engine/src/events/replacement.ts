import type { Rewrite } from '../cards/continuous.ts';
import { executeNow } from '../effects/execute.ts';
import { protectionFrom } from '../layers/rules.ts';
import { ask, note } from '../run/run.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { altered } from './alterations.ts';
import { type Candidate, candidatesFor, endEffect, isSame } from './candidates.ts';
import { completeArrival, enters } from './entering.ts';
import { isPreventable, prevent, redirect } from './prevention.ts';
import { awaitSequel } from './sequels.ts';

const NONE: readonly Candidate[] = [];

/** What becomes of an event under all replacement and prevention effects (616.1), or `null` if nothing is left. */
export function replace(game: Game, proposed: GameEvent): GameEvent | null {
  // 614.5: each gets one chance at an event, and at those that take its place.
  let applied = game.replacing;
  let preferred = NONE;
  for (let event: GameEvent | null = proposed; event;) {
    if (isStoppedByProtection(game, event)) return null;
    const candidates = nextInLine(candidatesFor(game, event), applied);
    if (candidates.length === 0) return enters(event) ? completeArrival(game, event) : event;
    // The order holds until an effect comes up that it did not cover (616.1f).
    if (!candidates.every((candidate) => among(preferred, candidate))) preferred = chooseOrder(game, event, candidates);
    const first = preferred.find((each) => among(candidates, each)) as Candidate;
    const chosen = candidates.find((candidate) => isSame(candidate, first)) as Candidate;
    applied = [...applied, chosen];
    note(game, { kind: 'replaced', event, source: chosen.scope.self });
    const outer = game.replacing;
    game.replacing = applied;
    event = rewrite(game, event, chosen);
    game.replacing = outer;
  }
  return null;
}

function rewrite(game: Game, event: GameEvent, candidate: Candidate): GameEvent | null {
  const { rewrite: how, once } = candidate.effect;
  if (how.kind === 'prevent') return prevent(game, event, candidate, how);
  const outlastsEvent = once && event.type === 'damage';
  if (once && !outlastsEvent) endEffect(game, candidate);
  if (outlastsEvent || candidate.effect.afterwards || (how.kind === 'moveTo' && how.link))
    awaitSequel(game, candidate, event);
  const scope = { ...candidate.scope, event };
  switch (how.kind) {
    case 'instead':
      executeNow(game, how.effects, scope);
      return null;
    case 'first':
      return executeNow(game, how.effects, scope).event;
    case 'redirect':
      return redirect(game, event, candidate, how);
    default:
      return altered(game, event, how, scope);
  }
}

/** 702.16e. */
const isStoppedByProtection = (game: Game, event: GameEvent): boolean =>
  event.type === 'damage' &&
  event.source !== null &&
  protectionFrom(game, event.subject, event.source) &&
  isPreventable(game, event);

/** 616.1b to 616.1d. */
const BEFORE_ALL_OTHERS: readonly Rewrite['kind'][] = ['enterUnder', 'enterAsCopy', 'enterTransformed'];

function nextInLine(candidates: readonly Candidate[], applied: readonly Candidate[]): readonly Candidate[] {
  if (candidates.length === 0) return candidates;
  const fresh = candidates.filter((candidate) => !among(applied, candidate));
  const urgent = BEFORE_ALL_OTHERS.find((kind) => fresh.some(({ effect }) => effect.rewrite.kind === kind));
  return urgent ? fresh.filter(({ effect }) => effect.rewrite.kind === urgent) : fresh;
}

const among = (list: readonly Candidate[], candidate: Candidate): boolean =>
  list.some((each) => isSame(each, candidate));

const COMMUTING: readonly Rewrite['kind'][] = ['enterTapped', 'enterWith', 'enterAs', 'first'];

function chooseOrder(game: Game, event: GameEvent, candidates: readonly Candidate[]): readonly Candidate[] {
  if (candidates.length === 1) return candidates;
  const oldestFirst = candidates.toSorted((a, b) => a.timestamp - b.timestamp);
  const order = ask(game, {
    kind: 'order',
    player: event.player,
    source: null,
    need: oldestFirst.every(({ effect }) => COMMUTING.includes(effect.rewrite.kind)) ? 'routine' : 'choice',
    suggested: oldestFirst.map((_, index) => index),
    purpose: 'replacements',
    items: oldestFirst.map(({ scope }) => ({ source: scope.self, ability: -1 })),
  });
  return order.map((index) => oldestFirst[index] as Candidate);
}
