import type { Replacement } from '../cards/continuous.ts';
import { type Active, boardOf } from '../layers/board.ts';
import { forbiddenBy, protectionFrom } from '../layers/rules.ts';
import { ask, note } from '../run/run.ts';
import { holds } from '../select/amounts.ts';
import { fits } from '../select/patterns.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { without } from '../state/zones.ts';
import { completeArrival, replacementsOnEntering } from './entering.ts';
import { rewrite } from './rewrites.ts';

export type Candidate = Active<Replacement>;

/** What becomes of an event under all replacement and prevention effects (616.1), or `null` if nothing is left. */
export function replace(game: Game, proposed: GameEvent): GameEvent | null {
  const applied: Candidate[] = [];
  let preferred: readonly Candidate[] = applied;
  for (let event: GameEvent | null = proposed; event; ) {
    if (isStoppedByProtection(game, event)) return null;
    const candidates = candidatesFor(game, event, applied);
    if (candidates.length === 0) return enters(event) ? completeArrival(game, event) : event;
    // The order holds until an effect comes up that it did not cover (616.1f).
    if (!candidates.every((candidate) => among(preferred, candidate))) preferred = chooseOrder(game, event, candidates);
    const first = preferred.find((each) => among(candidates, each)) as Candidate;
    const chosen = candidates.find((candidate) => isSame(candidate, first)) as Candidate;
    applied.push(chosen);
    note(game, { kind: 'replaced', event, source: chosen.scope.self });
    if (chosen.effect.once && chosen.ongoing) game.state.effects = without(game.state.effects, chosen.ongoing);
    event = rewrite(game, event, chosen, applied);
  }
  return null;
}

const enters = (event: GameEvent): boolean => event.type === 'move' && event.to === 'battlefield';

/** 702.16e. */
const isStoppedByProtection = (game: Game, { type, subject, source }: GameEvent): boolean =>
  type === 'damage' && source !== null && protectionFrom(game, subject, source);

function candidatesFor(game: Game, event: GameEvent, applied: readonly Candidate[]): readonly Candidate[] {
  const all = enters(event) ? replacementsOnEntering(game, event) : applicable(game, event);
  if (all.length === 0) return all;
  // 614.5: each gets one chance at an event, and at those that take its place.
  const fresh = all.filter((candidate) => !among(applied, candidate) && !among(game.replacing, candidate));
  const copies = fresh.filter(({ effect }) => effect.rewrite.kind === 'enterAsCopy');
  return copies.length > 0 ? copies : fresh;
}

export function applicable(game: Game, event: GameEvent): readonly Candidate[] {
  const { replacements } = boardOf(game);
  if (replacements.length === 0) return replacements;
  return replacements.filter(
    ({ effect, scope }) =>
      fits(game, effect.event, scope, event) &&
      holds(game, effect.condition, { ...scope, event }) &&
      !(regenerates(effect) && cannotRegenerate(game, event)),
  );
}

const regenerates = ({ rewrite }: Replacement): boolean =>
  rewrite.kind === 'instead' && rewrite.effects.some((effect) => effect.kind === 'heal');

const cannotRegenerate = (game: Game, event: GameEvent): boolean =>
  event.detail === 'noRegeneration' || forbiddenBy(game, 'beRegenerated', event.subject) !== undefined;

/** An effect that wears down is written anew, so it goes by its timestamp. */
const isSame = (a: Candidate, b: Candidate): boolean =>
  a.ongoing || b.ongoing ? a.timestamp === b.timestamp : a.effect === b.effect && a.scope.self === b.scope.self;

const among = (list: readonly Candidate[], candidate: Candidate): boolean =>
  list.some((each) => isSame(each, candidate));

const COMMUTING = ['enterTapped', 'enterWith', 'first'];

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
