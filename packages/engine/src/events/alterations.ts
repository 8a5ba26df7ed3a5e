import type { Alteration } from '../cards/continuous.ts';
import { chooseAmong } from '../effects/choices.ts';
import { copyOf } from '../layers/changes.ts';
import { copiableValuesOf } from '../layers/characteristics.ts';
import { ask } from '../run/run.ts';
import { amountOf } from '../select/amounts.ts';
import { select } from '../select/refs.ts';
import type { Arrival, GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { fork } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import type { Scope } from '../state/state.ts';
import { createObject } from '../state/zones.ts';
import { withMore } from './consequences.ts';
import { enteringFace } from './entering.ts';

const arriving = (event: GameEvent, patch: Arrival): GameEvent => ({
  ...event,
  arrival: { ...event.arrival, ...patch },
});

export function altered(game: Game, event: GameEvent, how: Alteration, scope: Scope): GameEvent {
  switch (how.kind) {
    case 'amount':
      return { ...event, amount: amountOf(game, how.amount, scope) };
    case 'moveTo':
      return { ...event, to: how.zone, arrival: how.bottom ? { bottom: true } : null };
    case 'tokens':
      return arriving(event, { copied: how.token });
    case 'enterAs':
      return arriving(event, { copied: copyOf(game, enteringFace(game, event), how.changes, scope) });
    case 'enterTapped':
    case 'enterUntapped':
      return arriving(event, { tapped: how.kind === 'enterTapped' });
    case 'enterTransformed':
      return objectAt(game, event.subject).card === null || event.arrival?.copied
        ? event
        : arriving(event, { face: 1 });
    case 'enterUnder':
      return { ...event, player: select(game, how.player, scope)[0] ?? event.player };
    case 'enterWith': {
      const count = Math.max(0, amountOf(game, how.count, scope));
      return arriving(event, { counters: withMore(event.arrival?.counters ?? {}, how.counter, count) });
    }
    case 'enterAsCopy': {
      const original = chooseOriginal(game, event, how, scope);
      if (original === undefined) return event;
      const copied = copyOf(game, copiableValuesOf(game, original), how.except, scope);
      if (!how.also) return arriving(event, { copied });
      const trial = fork(game);
      const it = [createObject(trial, { kind: 'token', owner: event.player, is: copied })];
      const asCopy = { ...scope, bound: { ...scope.bound, it } };
      return how.also.reduce((sofar, each) => altered(trial, sofar, each, asCopy), arriving(event, { copied }));
    }
  }
}

function chooseOriginal(
  game: Game,
  { subject }: GameEvent,
  how: Alteration & { kind: 'enterAsCopy' },
  scope: Scope,
): ObjectId | undefined {
  const { you: player, self: source } = scope;
  const candidates = select(game, how.among, scope).filter((id) => id !== subject);
  if (candidates.length === 0) return undefined;
  const wants =
    !how.optional ||
    ask(game, { kind: 'may', player, source, need: 'choice', suggested: true, purpose: 'copy', cost: [] });
  return wants ? chooseAmong(game, { player, source, purpose: 'copy', candidates, min: 1, max: 1 })[0] : undefined;
}
