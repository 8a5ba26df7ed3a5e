import type { Restriction } from '../cards/continuous.ts';
import { characteristicsOf, hasKeyword } from '../layers/characteristics.ts';
import { forbiddenBy, rulesOn } from '../layers/rules.ts';
import { keepWithin } from '../run/limits.ts';
import { countersOn } from '../select/amounts.ts';
import type { Cause, GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import type { EntityId } from '../state/ids.ts';
import { isPlayer, type ObjectId } from '../state/ids.ts';
import { exists, isPermanent, objectAt, playerAt, setPlayer } from '../state/objects.ts';
import { createObject } from '../state/zones.ts';
import { isInGame } from '../table/seats.ts';
import { eventOn, moveEvent } from './actions.ts';
import { canBeDamaged, resultsOfDamage } from './damage.ts';

/** An impossible event does not happen, so nothing replaces it or triggers on it (614.7, 603.2e). */
export function isPossible(game: Game, event: GameEvent): boolean {
  const { subject, amount } = event;
  switch (event.type) {
    case 'move':
      if (event.to === 'battlefield' && !canEnter(game, event)) return false;
      if (event.detail === 'sacrifice' && !canBeSacrificed(game, subject, event)) return false;
      return event.from === 'none' || (exists(game, subject) && (event.from !== event.to || event.to === 'library'));
    case 'tap':
      return isPermanent(game, subject) && !objectAt(game, subject).tapped;
    case 'untap':
      return (
        isPermanent(game, subject) && objectAt(game, subject).tapped && !forbiddenBy(game, 'becomeUntapped', subject)
      );
    case 'draw':
    case 'lose':
    case 'transform':
      return !forbiddenBy(game, event.type, subject);
    case 'destroy':
      return isPermanent(game, subject) && !hasKeyword(game, subject, 'indestructible');
    case 'counter':
      return exists(game, subject) && !forbiddenBy(game, 'beCountered', subject);
    case 'damage':
      return amount > 0 && (isPlayer(subject) || isPermanent(game, subject)) && canBeDamaged(game, subject);
    case 'gainLife':
    case 'loseLife':
      return amount > 0 && !forbiddenBy(game, event.type, subject);
    case 'create':
      return amount > 0;
    case 'addCounters':
      return amount > 0 && (isPlayer(subject) || exists(game, subject)) && canGet(game, subject, event.detail);
    case 'removeCounters':
      return (
        amount > 0 && (isPlayer(subject) || exists(game, subject)) && countersOn(game, subject, event.detail ?? '') > 0
      );
    default:
      return true;
  }
}

/** 800.4b, 614.17d. */
const canEnter = (game: Game, { player, subject }: GameEvent): boolean =>
  isInGame(game.state, player) && !forbiddenBy(game, 'enter', subject);

const canGet = (game: Game, id: EntityId, counter: string | null): boolean =>
  !rulesOn<Restriction>(game, 'getCounters', id).some(({ effect }) => (effect.counter ?? counter) === counter);

export const canBeSacrificed = (game: Game, id: ObjectId, { by }: Cause): boolean =>
  !forbiddenBy(game, 'beSacrificed', id, by ?? undefined);

/** The events that this one consists of. */
export function partsOf(game: Game, event: GameEvent): readonly GameEvent[] | null {
  const { subject, player, arrival } = event;
  switch (event.type) {
    case 'damage':
      return resultsOfDamage(game, event);
    case 'destroy':
    case 'counter':
      return [moveEvent(game, subject, event.to ?? 'graveyard', event, { detail: event.type })];
    case 'draw':
      return drawTopCard(game, event);
    case 'create':
      keepWithin('objects', game.state.objects.length - game.state.vacant.length + event.amount);
      return Array.from({ length: event.amount }, () => {
        const token = createObject(game, { kind: 'token', owner: player, is: arrival?.copied ?? '' });
        return moveEvent(game, token, 'battlefield', event, { detail: 'create', arrival: arrival ?? {} });
      });
    default:
      return null;
  }
}

function drawTopCard(game: Game, event: GameEvent): GameEvent[] {
  const { library, emptiedBy } = playerAt(game, event.player);
  const top = library.at(-1);
  if (top !== undefined) return [moveEvent(game, top, 'hand', event, { detail: 'draw' })];
  // 704.5b, and E3 for the credit.
  if (!forbiddenBy(game, 'lose', event.player))
    setPlayer(game, event.player, { doomed: { reason: 'library', by: event.by ?? emptiedBy } });
  return [];
}

/** What follows from a move before anything can trigger: counters (122.6), and the end of an "until" (610.3). */
export function consequencesOf(game: Game, event: GameEvent): GameEvent[] {
  const { result, arrival } = event;
  if (result === null) return [];
  if (event.from === 'battlefield') {
    const { holding = [], merged = [] } = objectAt(game, event.subject).memory;
    return [
      ...holding.filter((id) => exists(game, id)).map((id) => moveEvent(game, id, 'battlefield', event)),
      // 730.3
      ...merged.map((id) => moveEvent(game, id, event.to ?? 'none', event, { arrival: arrival ?? undefined })),
    ];
  }
  if (event.to !== 'battlefield' && !arrival?.counters) return [];
  const { loyalty, defense } =
    event.to === 'battlefield' ? characteristicsOf(game, result) : { loyalty: null, defense: null };
  if (!loyalty && !defense && !arrival?.counters) return [];
  const counters = withMore(
    withMore(arrival?.counters ?? {}, 'loyalty', (loyalty ?? 0) - compleatedBy(game, result)),
    'defense',
    defense ?? 0,
  );
  // 122.6a, 614.16
  const cause = { source: event.source ?? result, by: event.to === 'battlefield' ? event.player : event.by };
  return Object.entries(counters).map(([name, count]) => eventOn(game, 'addCounters', result, cause, count, name));
}

/** 702.150a. */
const compleatedBy = (game: Game, id: ObjectId): number =>
  hasKeyword(game, id, 'compleated')
    ? 2 * (objectAt(game, id).memory.paid?.filter((each) => each === 'life').length ?? 0)
    : 0;

/** `count` may be negative. */
export function withMore(
  counters: Readonly<Record<string, number>>,
  name: string,
  count: number,
): Record<string, number> {
  const total = (Object.hasOwn(counters, name) ? (counters[name] as number) : 0) + count;
  return Object.fromEntries(Object.entries({ ...counters, [name]: total }).filter(([, each]) => each > 0));
}
