import { stampKeywordCounter } from '../layers/counters.ts';
import { limitOn } from '../layers/rules.ts';
import { shuffled } from '../run/random.ts';
import { countersOn } from '../select/amounts.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { isPlayer } from '../state/ids.ts';
import { objectAt, playerAt, setObject, setPlayer, setTapped, takeTimestamp } from '../state/objects.ts';
import type { GameObject } from '../state/state.ts';
import { indexSource, relocate } from '../state/zones.ts';
import { seatOf, setSeat } from '../table/index.ts';
import { withMore } from './consequences.ts';
import { withResult } from './event.ts';

/** Changes the game by one event that has been replaced already. Many events only tell of something. */
export function applyEvent(game: Game, event: GameEvent): GameEvent {
  const { subject, amount } = event;
  switch (event.type) {
    case 'move':
      return withResult(event, relocate(game, subject, event.to ?? 'none', event.player, event.arrival ?? undefined));
    case 'tap':
    case 'untap':
      setTapped(game, subject, event.type === 'tap');
      return event;
    case 'gainLife':
      setSeat(game, subject, { life: seatOf(game.state, subject).life + amount });
      return event;
    case 'loseLife': {
      const { life } = seatOf(game.state, subject);
      const isDamage = event.through === 'damage' || event.through === 'combat';
      const floor = isDamage ? limitOn(game, subject, Number.NEGATIVE_INFINITY, FLOORS) : Number.NEGATIVE_INFINITY;
      const lost = life >= floor ? Math.min(amount, life - floor) : amount;
      setSeat(game, subject, { life: life - lost });
      return lost === amount ? event : { ...event, amount: lost };
    }
    case 'addCounters':
      changeCounters(game, event, amount);
      if (!isPlayer(subject)) stampKeywordCounter(game, subject, event.detail ?? '');
      return event;
    case 'removeCounters': {
      const removed = Math.min(amount, countersOn(game, subject, event.detail ?? ''));
      changeCounters(game, event, -removed);
      return { ...event, amount: removed };
    }
    case 'attach':
      // 613.7e
      setObject(game, subject, { attachedTo: event.source, timestamp: takeTimestamp(game) });
      return event;
    case 'transform':
      setObject(game, subject, { ...otherSideOf(objectAt(game, subject)), timestamp: takeTimestamp(game) });
      indexSource(game, objectAt(game, subject));
      return event;
    case 'shuffle':
      setPlayer(game, subject, { library: shuffled(game, playerAt(game, subject).library) });
      return event;
    default:
      return event;
  }
}

function otherSideOf({ card, face, copied }: GameObject): Partial<GameObject> {
  const other = { face: face ? 0 : 1 };
  return card === null && copied?.back
    ? { ...other, copied: { ...copied.back, back: { ...copied, back: undefined } } }
    : other;
}

const FLOORS = { lifeFloor: Math.max };

function changeCounters(game: Game, { subject, detail }: GameEvent, by: number): void {
  const name = detail ?? '';
  if (!isPlayer(subject)) setObject(game, subject, { counters: withMore(objectAt(game, subject).counters, name, by) });
  else if (name === 'poison') setSeat(game, subject, { poison: seatOf(game.state, subject).poison + by });
  else setPlayer(game, subject, { counters: withMore(playerAt(game, subject).counters, name, by) });
}
