import type { TriggeredAbility } from '../cards/abilities.ts';
import type { EventPattern } from '../cards/selectors.ts';
import type { Zone } from '../cards/terms.ts';
import { boardOf } from '../layers/board.ts';
import { characteristicsOf, effectsBehind } from '../layers/characteristics.ts';
import type { Note } from '../run/trace.ts';
import { holds } from '../select/amounts.ts';
import { fits } from '../select/patterns.ts';
import { subjectOf } from '../select/refs.ts';
import { scopeOf } from '../select/scope.ts';
import { sees } from '../select/sight.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { type EntityId, type ObjectId, slotOf } from '../state/ids.ts';
import { printedFace, worksIn } from '../state/printed.ts';
import type { GameObject, Scope } from '../state/state.ts';
import { hushOn, needsHindsight } from '../triggers/collect.ts';
import { type Demand, unmetDemands } from './demands.ts';

/** Why an event did not trigger an ability. */
export type Miss = { readonly rule: string } & (
  | { readonly code: 'elsewhere'; readonly zone: Zone }
  | { readonly code: 'lost' | 'replaced' | 'forbidden'; readonly by: readonly ObjectId[] }
  /** A player or object in the event is not one that the ability names. */
  | { readonly code: 'wrongParty'; readonly party: EntityId | null; readonly demands: readonly Demand[] }
  | { readonly code: 'wrongZone'; readonly part: 'from' | 'to'; readonly zone: Zone }
  | { readonly code: 'wrongPlace'; readonly nth: number }
  | { readonly code: 'otherEvent' | 'isolated' | 'conditionFalse' | 'onlyOnce' }
);

/** An event of the kind that one of an object's triggered abilities waits for. `miss` is `null` if it triggered. */
export interface Verdict {
  /** Among the object's triggered abilities, from 0. */
  readonly ability: number;
  readonly event: GameEvent;
  readonly miss: Miss | null;
}

/** One microstep. */
interface Happening {
  readonly before: Game;
  readonly after: Game;
  readonly notes: readonly Note[];
}

/** What became of each event that came near to triggering an ability of this card, wherever the card then was. */
export function verdictsOn({ id, serial }: GameObject, happening: Happening): Verdict[] {
  const { before, after, notes } = happening;
  const abilities = new Set([before, after].flatMap((game) => triggeredAbilitiesAt(game, id, serial)));
  return [...abilities].flatMap((ability, index) =>
    notes.flatMap((note): Verdict[] => {
      if (note.kind !== 'event' && note.kind !== 'replaced') return [];
      const { event } = note;
      const patterns = ability.on.filter((pattern) => isNear(pattern, event));
      if (patterns.length === 0) return [];
      const triggers = notes.flatMap((each) => (each.kind === 'triggered' ? [each.trigger] : []));
      const own = triggers.filter((each) => each.ability === ability && slotOf(each.scope.self) === slotOf(id));
      if (own.some(({ scope }) => scope.event === event)) return [{ ability: index, event, miss: null }];
      const misses = patterns.map((pattern) => {
        const game = note.kind === 'replaced' || needsHindsight(pattern, ability) ? before : after;
        return missOf(game, game.state.objects[slotOf(id)], ability, pattern, event);
      });
      if (note.kind === 'replaced') {
        const wouldHave = own.length === 0 && misses.includes(null);
        return wouldHave
          ? [{ ability: index, event, miss: { code: 'replaced', rule: '603.2g', by: [note.source] } }]
          : [];
      }
      if (!misses.includes(null)) return [{ ability: index, event, miss: misses[0] as Miss }];
      if (ability.oncePerTurn) return [{ ability: index, event, miss: { code: 'onlyOnce', rule: '603.2' } }];
      return ability.batched && own.length > 0 ? [{ ability: index, event, miss: null }] : [];
    }),
  );
}

/** Those that it has, and those that it is printed with and has lost. */
function triggeredAbilitiesAt(game: Game, id: ObjectId, serial: number): TriggeredAbility[] {
  const object = game.state.objects[slotOf(id)];
  if (object?.serial !== serial) return [];
  const all = [...printedFace(game, object).abilities, ...characteristicsOf(game, object.id).abilities];
  return all.filter((ability) => ability.kind === 'triggered');
}

/** Nobody wonders why a draw did not trigger "when this dies", but one may wonder about an exile from the battlefield. */
function isNear({ type, from, to, detail }: EventPattern, event: GameEvent): boolean {
  if (type !== event.type) return false;
  if (type === 'move') return from === event.from || to === event.to || detail === event.detail;
  return (type !== 'step' && type !== 'keyword') || !detail || detail === event.detail;
}

function missOf(
  game: Game,
  object: GameObject | undefined,
  ability: TriggeredAbility,
  pattern: EventPattern,
  event: GameEvent,
): Miss | null {
  if (!object || !worksIn(ability, object.zone))
    return { code: 'elsewhere', rule: '113.6', zone: object?.zone ?? 'none' };
  const { id } = object;
  if (!characteristicsOf(game, id).abilities.includes(ability)) {
    const removals = effectsBehind(game, id).filter(({ result }) => !result.abilities.includes(ability));
    return { code: 'lost', rule: '613.1f', by: removals.slice(0, 1).map(({ source }) => source) };
  }
  const watcher = boardOf(game).triggers.find(({ effect, scope }) => effect === ability && scope.self === id);
  const scope = watcher?.scope ?? scopeOf(object.controller, id);
  if (!sees(game, scope.you, event.player)) return { code: 'isolated', rule: 'E8' };
  if (!fits(game, pattern, scope, event)) return mismatchOf(game, pattern, scope, event);
  const hush = hushOn(game, id, event);
  if (hush) return { code: 'forbidden', rule: '101.2', by: [hush.scope.self] };
  return holds(game, ability.condition, { ...scope, event }) ? null : { code: 'conditionFalse', rule: '603.4' };
}

/** The first part of the pattern that the event does not have. */
function mismatchOf(game: Game, pattern: EventPattern, scope: Scope, event: GameEvent): Miss {
  const rule = '603.2';
  const fails = (part: keyof EventPattern) => !fits(game, { type: pattern.type, [part]: pattern[part] }, scope, event);
  for (const part of ['subject', 'player', 'source', 'by'] as const) {
    const ref = pattern[part];
    if (!ref || !fails(part)) continue;
    const party = part === 'subject' ? subjectOf(event) : event[part];
    return { code: 'wrongParty', rule, party, demands: party === null ? [] : unmetDemands(game, ref, scope, party) };
  }
  for (const part of ['from', 'to'] as const) {
    const zone = pattern[part];
    if (zone && fails(part)) return { code: 'wrongZone', rule, part, zone };
  }
  if (fails('if')) return { code: 'conditionFalse', rule };
  const { nth, ...others } = pattern;
  return nth && fits(game, others, scope, event) ? { code: 'wrongPlace', rule, nth } : { code: 'otherEvent', rule };
}
