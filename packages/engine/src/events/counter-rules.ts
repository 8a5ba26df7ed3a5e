import type { Replacement } from '../cards/continuous.ts';
import type { Effect } from '../cards/effects.ts';
import { scopeOfObject } from '../layers/board.ts';
import type { EventType, GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { isPlayer } from '../state/ids.ts';
import { NO_COUNTERS, objectAt } from '../state/objects.ts';
import type { Candidate } from './candidates.ts';

const removeOne = (counter: string): Effect[] => [{ kind: 'removeCounters', from: 'self', counter, count: 1 }];

const rule = (
  counter: string,
  event: Replacement['event'],
  rewrite: Replacement['rewrite'],
  afterwards?: Effect[],
) => ({
  counter,
  effect: { kind: 'replace', event, rewrite, afterwards } as const,
});

/** 122.1c, 122.1d, 122.1h. */
const RULES: Partial<Record<EventType, { readonly counter: string; readonly effect: Replacement }>> = {
  destroy: rule('shield', { type: 'destroy', through: ['effect'] }, { kind: 'instead', effects: removeOne('shield') }),
  damage: rule('shield', { type: 'damage' }, { kind: 'prevent' }, removeOne('shield')),
  untap: rule('stun', { type: 'untap' }, { kind: 'instead', effects: removeOne('stun') }),
  move: rule('finality', { type: 'move', from: 'battlefield', to: 'graveyard' }, { kind: 'moveTo', zone: 'exile' }),
};

/** What the counters on an event's subject may do about it. */
export function replacementsOfCounters(game: Game, { type, subject }: GameEvent): Candidate[] | null {
  if (isPlayer(subject)) return null;
  const { counters, timestamp } = objectAt(game, subject);
  const found = counters === NO_COUNTERS ? undefined : RULES[type];
  if (!found || !counters[found.counter]) return null;
  return [{ effect: found.effect, scope: scopeOfObject(game, subject), timestamp, ongoing: null }];
}
