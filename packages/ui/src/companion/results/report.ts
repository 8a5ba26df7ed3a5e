import { isPlayedForPoints, type Standing, standingsOf, type TableState } from '@uhrwerk/engine/paper';
import Papa from 'papaparse';
import { describeResult, type Message, msg, type Voice } from '../../text/index.ts';
import { lastTap, type View } from '../game.ts';
import { describeFormat } from '../setup/options.ts';

export const HEADINGS = {
  player: msg('Player', 'Spieler'),
  place: msg('Place', 'Platz'),
  points: msg('Points', 'Punkte'),
  credits: msg('Kills', 'Besiegt'),
  timesOut: msg('Out', 'Raus'),
} satisfies Record<keyof Standing, Message>;

const LINES = {
  points: msg('{n, plural, one {# point} other {# points}}', '{n, plural, one {# Punkt} other {# Punkte}}'),
  credits: msg('{n, plural, one {# kill} other {# kills}}', '{n} besiegt'),
  timesOut: msg(
    '{n, plural, =0 {never out} one {out once} other {out # times}}',
    '{n, plural, =0 {nie} other {#-mal}} raus',
  ),
};

/** The numbers that the standings show. */
export const scoresOf = ({ plan }: View): (keyof typeof LINES)[] =>
  isPlayedForPoints(plan.format) ? ['points', 'credits', 'timesOut'] : ['credits', 'timesOut'];

export function describeEvening({ locale }: Voice, view: View): string {
  const times = [view.plan.startedAt, lastTap(view)].map(Date.parse) as [number, number];
  const when = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short', hourCycle: 'h23' });
  return `${describeFormat(locale, view.plan.format)} · ${when.formatRange(...times)}`;
}

export function textReport(voice: Voice, view: View): string {
  const { t, name } = voice;
  const { result } = view.tables[0] as TableState;
  const lines = standingsOf(view.tables).map((standing) => {
    const scores = scoresOf(view).map((score) => t(LINES[score], { n: standing[score] }));
    return `${standing.place}. ${name(standing.player)}: ${scores.join(', ')}`;
  });
  return [describeEvening(voice, view), ...(result ? [describeResult(voice, result)] : []), '', ...lines].join('\n');
}

/** What a spreadsheet could take for a formula, a number, a date or a truth value. An apostrophe keeps it text. */
const NOT_PLAIN_TEXT = /^\P{L}|\d|^(true|false|wahr|falsch)$/iu;

/** The name comes first, for only there do its quotes hold whichever separator a spreadsheet expects. */
export function csvReport({ t, name, locale }: Voice, view: View): string {
  const numbers = ['place', ...scoresOf(view)] as const;
  const rows = standingsOf(view.tables).map((row) => [name(row.player), ...numbers.map((column) => row[column])]);
  const csv = Papa.unparse([[t(HEADINGS.player), ...numbers.map((column) => t(HEADINGS[column]))], ...rows], {
    delimiter: locale === 'de' ? ';' : ',',
    quotes: (value) => typeof value === 'string',
    escapeFormulae: NOT_PLAIN_TEXT,
  });
  // Without the mark, Excel does not read it as UTF-8.
  return `${Papa.BYTE_ORDER_MARK}${csv}\r\n`;
}
