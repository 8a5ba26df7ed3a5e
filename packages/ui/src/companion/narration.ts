import type { Entry, Happening, Step, TableNote } from '@uhrwerk/engine/paper';
import { describeTableNote, type Message, msg, type Voice } from '../text/index.ts';
import type { View } from './game.ts';

/** For the entries whose notes don't tell it all. */
const ENTRIES: Partial<Record<Entry['do'], Message>> = {
  life: msg('{player}: {by} life.', '{player}: {by} Lebenspunkte.'),
  poison: msg('{player}: {by} poison.', '{player}: {by} Gift.'),
  extraTurn: msg('{player} gets an extra turn.', '{player} erhält einen Extrazug.'),
  leave: msg('{player} goes home.', '{player} geht nach Hause.'),
  join: msg('{player} sits down after {after}.', '{player} setzt sich hinter {after}.'),
  reseat: msg('{player} now sits after {after}.', '{player} sitzt jetzt hinter {after}.'),
  credit: msg(
    'Correction: for the elimination of {player}, {nobody, select, true {nobody} other {{credit}}} gets the credit.',
    'Korrektur: Das Ausscheiden von {player} wird {nobody, select, true {niemandem} other {{credit}}} gutgeschrieben.',
  ),
  closingTime: msg(
    '{time, select, null {There is no closing time any more.} other {Closing time is now {time}.}}',
    '{time, select, null {Es gibt kein festes Spielende mehr.} other {Spielende ist jetzt um {time}.}}',
  ),
  agree: msg('All agree to stop.', 'Alle sind sich einig aufzuhören.'),
  timeUp: msg('It is closing time.', 'Die Zeit ist um.'),
};

const SEATS = {
  leaves: msg('{player} moves to table {n}.', '{player} wechselt an Tisch {n}.'),
  arrives: msg('{player} comes over from table {n}.', '{player} kommt von Tisch {n} herüber.'),
  reEnters: msg('{player} enters the game.', '{player} steigt ein.'),
  isBack: msg('{player}: first full turn.', '{player}: erster voller Zug.'),
};

/** Only a turn that nobody is left to take leaves no note. */
const DESERTED = msg('The table is empty.', 'Der Tisch ist leer.');

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** All of a step, for the log. */
export function describeStep(voice: Voice, { entry, happenings }: Step): string {
  const notes = happenings.flatMap((happening) =>
    happening.notes.flatMap((note) => describeNote(voice, entry, happening, note) ?? []),
  );
  return [...describeEntry(voice, entry), ...notes].join(' ') || voice.t(DESERTED);
}

function describeEntry({ t }: Voice, entry: Entry): string[] {
  const message = ENTRIES[entry.do];
  const values = {
    player: 'player' in entry && entry.player,
    after: 'after' in entry && entry.after,
    by: 'by' in entry && signed(entry.by),
    credit: 'credit' in entry && entry.credit,
    nobody: String('credit' in entry && entry.credit === null),
    time: String('time' in entry && entry.time),
  };
  return message ? [t(message, values)] : [];
}

function describeNote(voice: Voice, entry: Entry, { table }: Happening, note: TableNote): string | null {
  // The other table learns the result too.
  if (note.kind === 'result' && table !== entry.table - 1) return null;
  if (note.kind !== 'seat') return describeTableNote(voice, note);
  const values = { player: voice.name(note.player), n: 2 - table };
  if (note.to === 'away') return voice.t(SEATS.leaves, values);
  if (note.to === 'waiting' && note.from === 'away' && entry.do !== 'join') return voice.t(SEATS.arrives, values);
  if (note.to === 'building') return voice.t(SEATS.reEnters, values);
  return note.to === 'playing' ? voice.t(SEATS.isBack, values) : null;
}

const ANNOUNCED: readonly TableNote['kind'][] = ['sitsOut', 'extraUntap', 'rewarded', 'seat'];
const MOST_ANNOUNCEMENTS = 6;

/** What people forget: all that has come about by itself at a table since its last turn ended. */
export function announcements(voice: Voice, { steps }: View, table: number): string[] {
  const turnStart = steps.findLastIndex(({ entry }) => entry.do === 'pass' && entry.table === table + 1);
  const told: string[] = [];
  for (const { entry, happenings } of steps.slice(Math.max(0, turnStart))) {
    for (const happening of happenings.filter((each) => each.table === table)) {
      for (const note of happening.notes) {
        const isNews = ANNOUNCED.includes(note.kind) || (note.kind === 'direction' && note.rule === 'U4');
        const text = isNews && describeNote(voice, entry, happening, note);
        if (text) told.push(text);
      }
    }
  }
  return told.slice(-MOST_ANNOUNCEMENTS);
}
