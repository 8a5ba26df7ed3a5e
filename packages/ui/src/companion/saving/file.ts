import { ELIMINATION_REASONS, type Entry, Evening, FORMAT_OPTIONS, type Plan, SetupError } from '@uhrwerk/engine/paper';
import * as z from 'zod/mini';
import { describeRefusal, type Locale, type Message, msg, translate, voiceOf } from '../../text/index.ts';

export const MAX_NAME_LENGTH = 30;
export const MAX_MEGABYTES = 5;
const MAX_LATECOMERS = 100;

const KIND = 'uhrwerk-table';
const VERSION = 1;

/** All of a saved game but its log. The last `undone` entries of that can be redone. */
export interface Head extends Plan {
  readonly kind: typeof KIND;
  readonly version: typeof VERSION;
  readonly undone: number;
}

const name = z.string().check(z.minLength(1), z.maxLength(MAX_NAME_LENGTH));
const credit = z.nullable(name);
const count = z.int().check(z.nonnegative());
const instant = z.iso.datetime({ offset: true });
const direction = z.enum(FORMAT_OPTIONS.direction);
const rolls = z.optional(z.array(direction));
const casualty = z.object({ player: name, reason: z.enum(ELIMINATION_REASONS), credit, permanents: z.optional(count) });

const entryOf = <const Do extends Entry['do'], Shape extends z.core.$ZodShape>(kinds: Do[], shape: Shape) =>
  z.object({ at: instant, table: z.literal([1, 2]), do: z.literal(kinds), ...shape, rolls });

const entry = z.discriminatedUnion('do', [
  entryOf(['pass', 'reverse', 'agree', 'timeUp'], {}),
  entryOf(['life', 'poison'], { player: name, by: z.int() }),
  entryOf(['extraTurn', 'point', 'leave'], { player: name }),
  entryOf(['join', 'reseat'], { player: name, after: name }),
  entryOf(['eliminate'], { players: z.array(casualty).check(z.maxLength(100)) }),
  entryOf(['credit'], { player: name, nth: count, credit }),
  entryOf(['direction'], { direction }),
  entryOf(['closingTime'], { time: z.nullable(z.string()) }),
]);

const label = z.object({ kind: z.literal(KIND), version: z.optional(z.unknown()) });

const versionOne = z.object({
  version: z.literal(VERSION),
  startedAt: instant,
  format: z.object({
    name: z.enum(['clockwise', 'endless']),
    reversal: z.enum(FORMAT_OPTIONS.reversal),
    reward: z.nullable(z.enum(FORMAT_OPTIONS.reward)),
    variant: z.nullable(z.enum(FORMAT_OPTIONS.variant)),
    endsAt: z.nullable(z.string()),
  }),
  tables: z.array(z.object({ players: z.array(name), starts: name, direction })).check(z.minLength(1), z.maxLength(2)),
  undone: count,
  log: z.array(z.unknown()),
});

const FAULTS = {
  tooLarge: msg('The file is larger than {n} MB.', 'Die Datei ist größer als {n} MB.'),
  notJson: msg(
    'This is no saved game, or it was cut short: it is not valid JSON.',
    'Das ist kein gespeichertes Spiel, oder es ist unvollständig: Die Datei ist kein gültiges JSON.',
  ),
  otherKind: msg('This is no saved game of the table companion.', 'Das ist kein Spiel des Tischbegleiters.'),
  newer: msg(
    'This game was saved in version {n} of the format. Open it with a newer Uhrwerk.',
    'Dieses Spiel wurde in Version {n} des Formats gespeichert. Öffne es mit einem neueren Uhrwerk.',
  ),
  field: msg('“{field}” is missing or not valid.', '„{field}“ fehlt oder ist ungültig.'),
  setUp: msg('Its set-up makes no game: {why}.', 'Sein Aufbau ergibt kein Spiel: {why}.'),
  entry: msg('Entry {n} of the log: {why}', 'Eintrag {n} des Protokolls: {why}'),
  crowd: msg('A game takes up to {n} latecomers.', 'Ein Spiel verträgt bis zu {n} Nachzügler.'),
};

/** Why a saved game does not open, in every language. */
export class UnreadableGame extends Error {
  override readonly name = 'UnreadableGame';
  readonly explain: Explanation;

  constructor(explain: Explanation) {
    super(explain('en'));
    this.explain = explain;
  }
}

type Explanation = (locale: Locale) => string;

const saying =
  (message: Message, values?: Record<string, string | number>): Explanation =>
  (locale) =>
    translate(locale, message, values);

const badField = ({ issues }: z.core.$ZodError, whole: string) =>
  saying(FAULTS.field, { field: issues[0]?.path.join('.') || whole });

export const headOf = ({ plan, steps, done }: Evening): Head => ({
  kind: KIND,
  version: VERSION,
  ...plan,
  undone: steps.length - done,
});

/** JSON, with a line for each entry. */
export function writeGame(evening: Evening): string {
  const head = JSON.stringify(headOf(evening), null, 2).slice(0, -'\n}'.length);
  const log = evening.steps.map(({ entry }) => `\n    ${JSON.stringify(entry)}`);
  return `${head},\n  "log": [${log.join(',')}\n  ]\n}\n`;
}

export async function readGame(file: Blob): Promise<Evening> {
  if (file.size > MAX_MEGABYTES * 1e6) throw new UnreadableGame(saying(FAULTS.tooLarge, { n: MAX_MEGABYTES }));
  return replay(parsed(await file.text()));
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new UnreadableGame(saying(FAULTS.notJson));
  }
}

/** Plays a saved game, from a file or from storage. It opens whole or not at all. */
export function replay(saved: unknown): Evening {
  const labelled = label.safeParse(saved).data;
  if (!labelled) throw new UnreadableGame(saying(FAULTS.otherKind));
  const { version } = labelled;
  if (typeof version === 'number' && version > VERSION) throw new UnreadableGame(saying(FAULTS.newer, { n: version }));
  const { data, error } = versionOne.safeParse(saved);
  if (error) throw new UnreadableGame(badField(error, 'version'));
  const { startedAt, format, tables, log, undone } = data;
  if (undone > log.length) throw new UnreadableGame(saying(FAULTS.field, { field: 'undone' }));

  const evening = begin({ startedAt, format, tables });
  for (const [index, line] of log.entries()) {
    const why = play(evening, line);
    if (why) throw new UnreadableGame((locale) => translate(locale, FAULTS.entry, { n: index + 1, why: why(locale) }));
  }
  evening.goTo(log.length - undone);
  return evening;
}

function begin(plan: Plan): Evening {
  try {
    return new Evening(plan);
  } catch (error) {
    throw error instanceof SetupError ? new UnreadableGame(saying(FAULTS.setUp, { why: error.message })) : error;
  }
}

/** Returns what is wrong with the line, if anything is. */
function play(evening: Evening, line: unknown): Explanation | null {
  const { data, error } = entry.safeParse(line);
  if (error) return badField(error, 'do');
  const state = evening.tables[data.table - 1];
  if (!state) return saying(FAULTS.field, { field: 'table' });
  if (data.do === 'join' && !hasRoomForLatecomer(evening)) return saying(FAULTS.crowd, { n: MAX_LATECOMERS });
  const refusal = evening.add(data);
  return refusal && ((locale) => describeRefusal(voiceOf(locale, { state }), refusal));
}

const hasRoomForLatecomer = ({ plan, tables }: Evening): boolean =>
  (tables[0]?.seats.length ?? 0) - plan.tables.flatMap(({ players }) => players).length < MAX_LATECOMERS;
