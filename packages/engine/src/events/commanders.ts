import type { Replacement } from '../cards/continuous.ts';
import { scopeOf } from '../select/scope.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { objectAt } from '../state/objects.ts';
import type { Candidate } from './candidates.ts';

const TO_COMMAND_ZONE: Replacement = {
  kind: 'replace',
  event: { type: 'move' },
  rewrite: {
    kind: 'first',
    effects: [
      { kind: 'may', purpose: 'commandZone', yes: [{ kind: 'alter', rewrite: { kind: 'moveTo', zone: 'command' } }] },
    ],
  },
};

/** 903.9b. */
export function replacementsOfCommander(game: Game, { type, subject, from, to }: GameEvent): Candidate[] | null {
  if (type !== 'move' || (to !== 'hand' && to !== 'library') || from === to) return null;
  const { memory, owner, timestamp } = objectAt(game, subject);
  if (memory.timesCast === undefined) return null;
  return [{ effect: TO_COMMAND_ZONE, scope: scopeOf(owner, subject), timestamp, ongoing: null }];
}
