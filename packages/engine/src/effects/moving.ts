import type { MoveEffect } from '../cards/effects.ts';
import type { Amount } from '../cards/selectors.ts';
import type { Counters } from '../cards/terms.ts';
import { moveEvent, performOn } from '../events/actions.ts';
import { perform } from '../events/perform.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { shuffled } from '../run/random.ts';
import { select } from '../select/refs.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { exists, isPermanent, objectAt, playerAt, remember, setPlayer } from '../state/objects.ts';
import { cardNamed } from '../state/printed.ts';
import { without } from '../state/zones.ts';
import { canAttach } from './attachment.ts';
import { chooseAmong } from './choices.ts';
import type { Execution } from './execution.ts';
import { changeAsTheyEnter } from './lasting.ts';

export function canTransform(game: Game, id: ObjectId): boolean {
  const { card, copied } = objectAt(game, id);
  return card === null ? copied?.back !== undefined : cardNamed(game, card).layout === 'transform';
}

export const countersToEnterWith = (
  execution: Execution,
  counters: Readonly<Record<string, Amount>> | undefined,
): Counters | undefined =>
  counters && Object.fromEntries(Object.entries(counters).map(([name, count]) => [name, execution.amount(count)]));

export function move(execution: Execution, effect: MoveEffect): void {
  const { game, scope, cause } = execution;
  if (effect.untilSourceLeaves && !isPermanent(game, scope.self)) return;
  const [controller] = effect.under === 'owner' ? [] : execution.players(effect.under);
  const [host] = effect.attachedTo ? execution.entities(effect.attachedTo) : [];
  const fitsHost = (id: ObjectId) => host !== undefined && canAttach(game, id, host);
  const arrival = {
    tapped: effect.tapped,
    bottom: effect.bottom,
    counters: countersToEnterWith(execution, effect.counters),
    faceDown: effect.faceDown,
    face: effect.transformed && 1,
  };
  // 303.4i: an Aura that can't be attached as it is told stays where it is.
  const canMove = (id: ObjectId) =>
    (!effect.transformed || canTransform(game, id)) &&
    (!effect.attachedTo || fitsHost(id) || !characteristicsOf(game, id).subtypes.includes('Aura'));
  // 701.24c: the library is shuffled even if the cards have gone elsewhere.
  const shuffling = effect.shuffle && ownersOf(game, select(game, effect.what, scope));
  const moving = inOrder(execution, effect, execution.objects(effect.what).filter(canMove));
  const settle = effect.being && changeAsTheyEnter(execution, moving, effect.being);
  const events = perform(
    game,
    moving.map((id) =>
      moveEvent(game, id, effect.to, cause, {
        controller,
        arrival: fitsHost(id) ? { ...arrival, attachedTo: host } : arrival,
      }),
    ),
  );
  if (shuffling) performOn(game, 'shuffle', shuffling, cause);
  execution.track(events, effect.as);

  const arrived = events.flatMap(({ to, result }) => (to === effect.to ? (result ?? []) : []));
  settle?.(arrived);
  if (effect.to === 'battlefield' && isPermanent(game, scope.self))
    remember(game, scope.self, {
      summoned: [...(objectAt(game, scope.self).memory.summoned ?? []).filter((id) => exists(game, id)), ...arrived],
    });
  if (effect.depth !== undefined) for (const id of arrived) sink(game, id, execution.amount(effect.depth));
  if (effect.untilSourceLeaves) keepInMind(game, scope.self, 'holding', arrived);
  if (effect.to === 'exile') keepInMind(game, scope.self, 'linked', arrived);
}

/** An object that has gone is told nothing more, so what it exiles too late stays exiled (607.2a). */
export function keepInMind(game: Game, id: ObjectId, key: 'holding' | 'linked', cards: readonly ObjectId[]): void {
  if (exists(game, id)) remember(game, id, { [key]: [...(objectAt(game, id).memory[key] ?? []), ...cards] });
}

const ownersOf = (game: Game, ids: readonly ObjectId[]): PlayerId[] => [
  ...new Set(ids.map((id) => objectAt(game, id).owner)),
];

/** The order in which cards move is the order that they have in a library (401.4). */
function inOrder(execution: Execution, effect: MoveEffect, ids: readonly ObjectId[]): readonly ObjectId[] {
  const { game, scope } = execution;
  if (effect.random) return shuffled(game, ids);
  if (effect.to !== 'library' || effect.shuffle || ids.length < 2) return ids;
  return ownersOf(game, ids).flatMap((owner) => {
    const candidates = ids.filter((id) => objectAt(game, id).owner === owner);
    if (candidates.length < 2) return candidates;
    const [player = owner] = effect.orderedBy ? execution.players(effect.orderedBy) : [];
    const all = { min: candidates.length, max: candidates.length, ordered: true };
    const topFirst = chooseAmong(game, { player, source: scope.self, purpose: 'libraryOrder', candidates, ...all });
    return effect.bottom ? topFirst : topFirst.toReversed();
  });
}

function sink(game: Game, id: ObjectId, depth: number): void {
  const { owner, zone } = objectAt(game, id);
  if (zone !== 'library') return;
  const others = without(playerAt(game, owner).library, id);
  setPlayer(game, owner, { library: others.toSpliced(Math.max(0, others.length - depth), 0, id) });
}
