import { type CardSource, type EntityId, type EventType, gameMachine, isObject, type Note } from '@uhrwerk/engine';
import { voiceOf } from '../text/index.ts';
import { beside } from './stops.ts';
import { type Cursor, type Microstep, type Move, microstepAt, stateBefore } from './timeline.ts';

export type Breakpoint =
  | { readonly on: 'event'; readonly value: EventType }
  /** A state such as `casting.cost`, a rule with all that is under it, or a card by its English name. */
  | { readonly on: 'state' | 'rule' | 'card'; readonly value: string };

export const ruleOfState = (position: string): string | undefined => gameMachine.getStateNodeById(position).meta?.rule;

/** The next microstep on the line at which one of them stops. */
export function nextBreak(
  line: readonly Move[],
  from: Cursor,
  direction: 1 | -1,
  breakpoints: readonly Breakpoint[],
  cards: CardSource,
): Cursor | null {
  if (breakpoints.length === 0) return null;
  for (let at = beside(line, from, direction); at; at = beside(line, at, direction)) {
    const cursor = at;
    if (breakpoints.some((each) => stopsAt(each, cursor, cards))) return cursor;
  }
  return null;
}

export function stopsAt({ on, value }: Breakpoint, cursor: Cursor, cards: CardSource): boolean {
  const microstep = microstepAt(cursor);
  const { position, notes, state } = microstep;
  switch (on) {
    case 'state':
      if (isEntry(microstep) && position === value) return true;
      return notes.some((note) => note.kind === 'seat' && `seat.${note.to}` === value);
    case 'event':
      return notes.some((note) => (note.kind === 'event' || note.kind === 'replaced') && note.event.type === value);
    case 'rule':
      return rulesOf(microstep).some((rule) => isUnder(rule, value));
    case 'card': {
      const ids = [
        ...notes.flatMap(partiesTo),
        ...(microstep.refusal?.objects ?? []),
        ...costLines(microstep).map(({ source }) => source),
      ];
      const voices = ids.length > 0 ? [state, stateBefore(cursor)].map((state) => voiceOf('en', { state, cards })) : [];
      return ids.some((id) => id !== null && isObject(id) && voices.some(({ cardOf }) => cardOf(id) === value));
    }
  }
}

/** An answer is taken in place, and does not enter its state again. */
const isEntry = ({ from, position, input }: Microstep): boolean => from !== position || input === null;

/** `704` has `704.5g` under it, and `704.5` too, but `E1` has not `E10`. */
const isUnder = (rule: string, wanted: string): boolean =>
  rule.toLowerCase().startsWith(wanted.toLowerCase()) && !/^\d/.test(rule.slice(wanted.length));

function costLines({ position, state }: Microstep) {
  const frame = position === 'casting.cost' ? state.frames.at(-1) : undefined;
  return (frame?.kind === 'proposal' && frame.ledger?.lines) || [];
}

/** The rules that a microstep has applied. */
export function rulesOf(microstep: Microstep): string[] {
  const { position, notes, refusal } = microstep;
  const rules = [
    isEntry(microstep) && ruleOfState(position),
    refusal?.rule,
    ...notes.map(ruleOfNote),
    ...costLines(microstep).map(({ rule }) => rule),
  ];
  return [...new Set(rules.flatMap((rule) => rule || []))];
}

function ruleOfNote(note: Note): string | null {
  if ('rule' in note) return note.rule;
  switch (note.kind) {
    case 'triggered':
      return '603.2';
    case 'replaced':
      return '614.1';
    case 'scored':
      return note.award.rule;
    case 'result':
      return note.result.rule;
    default:
      return null;
  }
}

function partiesTo(note: Note): (EntityId | null)[] {
  return [
    ...('event' in note ? [note.event.subject, note.event.source] : []),
    ...('source' in note ? [note.source] : []),
    ...('subject' in note ? [note.subject] : []),
    ...('trigger' in note ? [note.trigger.scope.self] : []),
  ];
}
