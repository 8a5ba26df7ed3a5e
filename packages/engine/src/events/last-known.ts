import { characteristicsOf, controllerOf, copiableValuesOf } from '../layers/characteristics.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { attachmentsOf, objectAt } from '../state/objects.ts';
import type { Departed, Scope } from '../state/state.ts';

/** Records what is about to leave a public zone, before the first of them does (608.2h). */
export function keepLastKnown(game: Game, events: readonly GameEvent[]): void {
  const leaving: ObjectId[] = [];
  for (const { type, from, subject } of events) {
    if (type === 'move' && from !== 'library' && from !== 'hand' && from !== 'none') leaving.push(subject);
  }
  noteDeparture(game, leaving);
}

export function noteDeparture(game: Game, ids: readonly ObjectId[]): void {
  if (ids.length === 0) return;
  const records = ids.map(
    (id): Departed => ({
      object: objectAt(game, id),
      characteristics: characteristicsOf(game, id),
      copiable: copiableValuesOf(game, id),
      controller: controllerOf(game, id),
      attachments: attachmentsOf(game, id),
      combat: game.state.combat,
    }),
  );
  game.state.departed = [...game.state.departed, ...records];
}

/** Between turns only lasting effects and waiting triggers can still ask. */
export function forgetDeparted({ state }: Game): void {
  if (state.effects.length + state.triggers.length === 0) state.departed = [];
  if (state.departed.length === 0) return;
  const wanted = new Set([...state.effects, ...state.triggers].flatMap(({ scope }) => mentionedBy(scope)));
  state.departed = state.departed.filter(({ object }) => wanted.has(object.id));
}

const mentionedBy = ({ self, targets, bound, event }: Scope): (number | null | undefined)[] => [
  self,
  event?.subject,
  event?.source,
  ...targets.flat(),
  ...Object.values(bound).flat(),
];
