import type { Rewrite } from '../cards/continuous.ts';
import { chooseAmong } from '../effects/choices.ts';
import { executeNow } from '../effects/execute.ts';
import { controllerOf } from '../layers/characteristics.ts';
import { ask } from '../run/run.ts';
import { amountOf } from '../select/amounts.ts';
import { select } from '../select/refs.ts';
import type { Arrival, GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { objectAt } from '../state/objects.ts';
import { printedFace } from '../state/printed.ts';
import type { OngoingEffect, Scope } from '../state/state.ts';
import { withMore } from './consequences.ts';
import type { Candidate } from './replacement.ts';

/** Applies one replacement effect. `applied` are all that have had their chance at this event. */
export function rewrite(
  game: Game,
  event: GameEvent,
  candidate: Candidate,
  applied: readonly Candidate[],
): GameEvent | null {
  const how = candidate.effect.rewrite;
  const scope = { ...candidate.scope, event };
  const arriving = (patch: Arrival) => ({ ...event, arrival: { ...event.arrival, ...patch } });
  switch (how.kind) {
    case 'instead':
    case 'first': {
      const outer = game.replacing;
      game.replacing = [...outer, ...applied];
      executeNow(game, how.effects, scope);
      game.replacing = outer;
      return how.kind === 'first' ? event : null;
    }
    case 'prevent':
      return prevent(game, event, how, scope, candidate.ongoing);
    case 'amount':
      return { ...event, amount: amountOf(game, how.amount, scope) };
    case 'redirect': {
      const [subject = event.subject] = select(game, how.to, scope);
      return { ...event, subject, player: controllerOf(game, subject) };
    }
    case 'moveTo':
      return { ...event, to: how.zone, arrival: null };
    case 'enterTapped':
      return arriving({ tapped: true });
    case 'enterWith':
      return arriving({
        counters: withMore(event.arrival?.counters ?? {}, how.counter, amountOf(game, how.count, scope)),
      });
    case 'enterAsCopy': {
      const original = chooseOriginal(game, how, scope);
      return original === undefined ? event : arriving({ copied: printedFace(game, objectAt(game, original)) });
    }
  }
}

function prevent(
  game: Game,
  event: GameEvent,
  how: Rewrite & { kind: 'prevent' },
  scope: Scope,
  ongoing: OngoingEffect | null,
) {
  const most = amountOf(game, how.shield ?? how.amount ?? event.amount, scope);
  const prevented = Math.min(most, event.amount);
  if (how.shield !== undefined && ongoing?.effect.kind === 'replace') {
    const worn = { ...ongoing, effect: { ...ongoing.effect, rewrite: { ...how, shield: most - prevented } } };
    game.state.effects = game.state.effects.flatMap((each) => (each !== ongoing ? each : most > prevented ? worn : []));
  }
  return prevented < event.amount ? { ...event, amount: event.amount - prevented } : null;
}

function chooseOriginal(game: Game, how: Rewrite & { kind: 'enterAsCopy' }, scope: Scope): number | undefined {
  const { you: player, self: source } = scope;
  const candidates = select(game, how.among, scope);
  if (candidates.length === 0) return undefined;
  const wants =
    !how.optional ||
    ask(game, { kind: 'may', player, source, need: 'choice', suggested: true, purpose: 'copy', cost: [] });
  return wants ? chooseAmong(game, { player, source, purpose: 'copy', candidates, min: 1, max: 1 })[0] : undefined;
}
