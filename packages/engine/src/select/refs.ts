import type { Filter, Ref } from '../cards/selectors.ts';
import type { Zone } from '../cards/terms.ts';
import type { Combat } from '../combat/state.ts';
import { controllerOf } from '../layers/characteristics.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { type EntityId, isObject, isPlayer, nextGeneration, type ObjectId, type PlayerId } from '../state/ids.ts';
import { exists, lastKnown, objectAt, playerAt } from '../state/objects.ts';
import type { Scope } from '../state/state.ts';
import { zoneList } from '../state/zones.ts';
import { amountOf, holds } from './amounts.ts';
import { matches, targetsOf, testOf } from './filters.ts';
import { fits } from './patterns.ts';
import { choicesOf, follow, withIt } from './scope.ts';
import { playersSeenBy, sees } from './sight.ts';

const NOBODY: readonly EntityId[] = [];

/** All that a reference names. Objects that have moved on are among them, as they last were. */
export function select(game: Game, ref: Ref, scope: Scope): readonly EntityId[] {
  const named = typeof ref === 'string' ? selectWord(game, ref, scope) : selectPhrase(game, ref, scope);
  return game.state.turn.kind === 'buildUp' ? named.filter((id) => sees(game, scope.you, id)) : named;
}

/** Whether a reference names this one. A filter is then tried on it wherever it is, unless the filter names a zone. */
export function includes(game: Game, ref: Ref, scope: Scope, id: EntityId): boolean {
  if (ref === 'self') return id === scope.self;
  if (ref === 'you') return id === scope.you;
  if (typeof ref === 'string') return select(game, ref, scope).includes(id);
  switch (ref.kind) {
    case 'all':
      return isObject(id) && sees(game, scope.you, id) && matches(game, ref.filter, scope, id);
    case 'union':
      return ref.of.some((each) => includes(game, each, scope, id));
    case 'except':
      return includes(game, ref.of, scope, id) && !includes(game, ref.but, scope, id);
    default:
      return select(game, ref, scope).includes(id);
  }
}

function selectWord(game: Game, ref: Extract<Ref, string>, scope: Scope): readonly EntityId[] {
  const { you, self, event } = scope;
  switch (ref) {
    case 'self':
    case 'granter':
      return [self];
    case 'you':
      return [you];
    case 'players':
      return playersSeenBy(game, you);
    case 'opponents':
      return playersSeenBy(game, you).filter((player) => player !== you);
    case 'activePlayer':
      return [game.state.turn.player];
    case 'defendingPlayer':
      return defendingPlayers(game, scope);
    case 'host':
      return listOf(objectAt(game, self).attachedTo);
    case 'referredTo': {
      const { stack, effects } = game.state;
      const waiting = effects.filter(({ effect }) => effect.kind === 'triggered' || effect.kind === 'replace');
      const scopes = [...stack.flatMap((id) => objectAt(game, id).spell ?? []), ...waiting].map((each) => each.scope);
      return distinct(
        scopes.flatMap((each) => [each.self, ...listOf(each.event && subjectOf(each.event))]).filter(isObject),
      );
    }
    case 'summoned':
      return objectAt(game, self).memory.summoned ?? NOBODY;
    case 'linked':
      return objectAt(game, self).memory.linked ?? NOBODY;
    case 'chosenPlayer':
      return listOf(choicesOf(game, scope).player);
    case 'eventSubject':
      return listOf(event && subjectOf(event));
    case 'eventPlayer':
      return listOf(event?.player);
    case 'eventSource':
      return listOf(event?.source);
  }
}

function selectPhrase(game: Game, ref: Exclude<Ref, string>, scope: Scope): readonly EntityId[] {
  switch (ref.kind) {
    case 'target':
      return scope.targets[ref.index] ?? NOBODY;
    case 'asSource':
      return select(game, ref.of, scope).flatMap((id) => {
        const next = nextGeneration(id);
        const hasResolved =
          !exists(game, id) && objectAt(game, id).zone === 'stack' && objectAt(game, next).id === next;
        return hasResolved && objectAt(game, next).zone === 'battlefield' ? [id, next] : id;
      });
    case 'exactly':
      return [ref.id];
    case 'bound':
      return scope.bound[ref.name] ?? NOBODY;
    case 'all': {
      const test = testOf(ref.filter);
      return placesOf(game, ref.filter, scope).filter((id) => test(game, scope, id));
    }
    case 'among':
      return select(game, ref.of, scope).filter((id) => isObject(id) && matches(game, ref.filter, scope, id));
    case 'controller':
      return distinct(select(game, ref.of, scope).map((id) => controllerOf(game, id)));
    case 'owner':
      return distinct(select(game, ref.of, scope).map((id) => (isPlayer(id) ? id : objectAt(game, id).owner)));
    case 'pairedWith':
      return select(game, ref.of, scope).flatMap(
        (id) =>
          game.state.effects
            .find((each) => each.scope.bound.pair?.includes(id))
            ?.scope.bound.pair?.filter((other) => other !== id && exists(game, other)) ?? [],
      );
    case 'targetsOf':
      return select(game, ref.of, scope).flatMap((id) => targetsOf(game, id));
    case 'hostOf':
      return distinct(select(game, ref.of, scope).flatMap((id) => objectAt(game, id).attachedTo ?? []));
    case 'first':
      return select(game, ref.of, scope).slice(0, 1);
    case 'last':
      return select(game, ref.of, scope).slice(-1);
    case 'attackedBy':
      return distinct(
        select(game, ref.of, scope).flatMap(
          (id) => combatOf(game, id)?.attackers.find((each) => each.id === id)?.target ?? [],
        ),
      );
    case 'now':
      return select(game, ref.of, scope).map((id) => follow(scope, id));
    case 'blockersOf':
    case 'blockedBy':
      return distinct(select(game, ref.of, scope).flatMap((id) => opposing(game, ref.kind, id)));
    case 'those':
      return select(game, ref.of, scope).filter((id) => holds(game, ref.if, withIt(scope, id)));
    case 'involved': {
      const events = game.state.history.filter((event) => fits(game, ref.event, scope, event));
      return distinct(events.flatMap((event) => (ref.part === 'subject' ? subjectOf(event) : (event[ref.part] ?? []))));
    }
    case 'top': {
      const count = amountOf(game, ref.count, scope);
      return select(game, ref.of, scope).flatMap((player) => topOfLibrary(game, player, count));
    }
    case 'union': {
      const named: EntityId[] = [];
      for (const each of ref.of) for (const id of select(game, each, scope)) named.push(id);
      return distinct(named);
    }
    case 'except':
      return select(game, ref.of, scope).filter((id) => !includes(game, ref.but, scope, id));
  }
}

/** What enters the battlefield is looked at as it is there, and all else as it was (603.6a, 603.10a). */
export const subjectOf = (event: GameEvent): EntityId =>
  event.to === 'battlefield' ? (event.result ?? event.subject) : event.subject;

/** From the top down. */
export const topOfLibrary = (game: Game, player: PlayerId, count: number): ObjectId[] =>
  count > 0 ? playerAt(game, player).library.slice(-count).reverse() : [];

const zoneOf = ({ zone, status }: Filter): Zone =>
  zone ?? (status === 'spell' || status === 'ability' ? 'stack' : 'battlefield');

/** "Spell or permanent" is looked for in two zones. */
function placesOf(game: Game, filter: Filter, scope: Scope): readonly ObjectId[] {
  if (filter.zone || !filter.anyOf?.[0]?.zone) return objectsIn(game, zoneOf(filter), scope, filter.owner);
  return [...new Set(filter.anyOf.map(zoneOf))].flatMap((zone) => objectsIn(game, zone, scope, filter.owner));
}

/** A creature that has left is known by the combat that it left. */
const combatOf = (game: Game, id: ObjectId): Combat | null =>
  (exists(game, id) ? game.state : (lastKnown(game, id) ?? game.state)).combat;

function opposing(game: Game, kind: 'blockersOf' | 'blockedBy', id: ObjectId): ObjectId[] {
  const combat = combatOf(game, id);
  const [own, other] = kind === 'blockersOf' ? (['attacker', 'blocker'] as const) : (['blocker', 'attacker'] as const);
  return combat?.blocks.flatMap((block) => (block[own] === id ? block[other] : [])) ?? [];
}

function objectsIn(game: Game, zone: Zone, scope: Scope, owner: Ref | undefined): readonly ObjectId[] {
  if (zone === 'none' || zone === 'battlefield' || zone === 'stack') return zoneList(game, zone, scope.you);
  const owners = playersSeenBy(game, scope.you).filter((player) => !owner || includes(game, owner, scope, player));
  return owners.length === 1
    ? zoneList(game, zone, owners[0] as PlayerId)
    : owners.flatMap((player) => zoneList(game, zone, player));
}

/** 508.5: the one whom the creature in question attacks. */
function defendingPlayers(game: Game, { self, event }: Scope): readonly PlayerId[] {
  if (event?.type === 'attack' || event?.type === 'blocked' || event?.type === 'unblocked') return [event.player];
  const attackers = game.state.combat?.attackers ?? [];
  const host = objectAt(game, self).attachedTo;
  const own = attackers.find(({ id }) => id === self || id === host);
  return own ? [own.defendingPlayer] : distinct(attackers.map((attacker) => attacker.defendingPlayer));
}

const listOf = (id: EntityId | null | undefined): readonly EntityId[] =>
  id === null || id === undefined ? NOBODY : [id];

const distinct = (ids: readonly EntityId[]): readonly EntityId[] => (ids.length < 2 ? ids : [...new Set(ids)]);
