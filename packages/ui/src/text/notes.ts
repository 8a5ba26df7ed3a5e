import type { Note } from '@uhrwerk/engine';
import { describeAnswer, subjectOf } from './answers.ts';
import { describeEvent, isEcho } from './events.ts';
import { msg } from './message.ts';
import { describeTableNote } from './table.ts';
import { capitalized } from './terms.ts';
import type { Voice } from './voice.ts';

const NOTES = {
  replaced: msg('{source} replaces the event “{event}”.', '{source} ersetzt das Ereignis „{event}“.'),
  triggered: msg(
    '{source} triggers. The ability waits for the stack.',
    '{source} wird ausgelöst. Die Fähigkeit wartet auf den Stapel.',
  ),
  dropped: msg(
    'The triggered ability of {source} is removed ({rule}).',
    'Die ausgelöste Fähigkeit von {source} wird entfernt ({rule}).',
  ),
  stateBased: msg(
    'A state-based action applies to {subject} ({rule}).',
    'Eine zustandsbasierte Aktion betrifft {subject} ({rule}).',
  ),
  indestructible: msg(
    '{subject} is indestructible, so deathtouch does not destroy it ({rule}).',
    '{subject} ist unzerstörbar und wird daher nicht durch Todesberührung zerstört ({rule}).',
  ),
};

export function describeNote(voice: Voice, note: Note): string {
  const { t, name } = voice;
  switch (note.kind) {
    case 'event':
      return describeEvent(voice, note.event);
    case 'replaced':
      return capitalized(
        t(NOTES.replaced, { source: name(note.source), event: describeEvent(voice, note.event).replace(/\.$/, '') }),
      );
    case 'triggered':
      return capitalized(t(NOTES.triggered, { source: name(note.trigger.scope.self) }));
    case 'dropped':
      return t(NOTES.dropped, { source: name(note.source), rule: note.rule });
    case 'stateBased':
      return t(note.rule === '702.12b' ? NOTES.indestructible : NOTES.stateBased, {
        subject: name(note.subject),
        rule: note.rule,
      });
    case 'answer':
      return `${subjectOf(voice, note.question.kind)}: ${describeAnswer(voice, note.question, note.answer)}.`;
    default:
      return describeTableNote(voice, note);
  }
}

/** Leaves out echoes, and the answers to questions that had nothing to choose. */
export function isWorthTelling(note: Note): boolean {
  if (note.kind === 'event') return !isEcho(note.event);
  if (note.kind !== 'answer') return true;
  // The events name each target, attacker and blocker.
  if (['targets', 'attackers', 'blockers'].includes(note.question.kind)) return false;
  const isEmpty = note.answer === null || (Array.isArray(note.answer) && note.answer.length === 0);
  return note.question.need === 'choice' || !(isEmpty || ['x', 'mana', 'pay'].includes(note.question.kind));
}
