import { type CardSource, createGame, type Game, type Match, type Snapshot } from '@uhrwerk/engine';
import { isSame } from '../run/decode.ts';
import { RUNNER_SETTINGS } from '../run/playback.ts';
import { cardsOf, setupOf } from '../run/setup.ts';
import { entriesOf, type Move, type MoveTree } from '../run/timeline.ts';
import { type Branch, FORMAT_VERSION, type Line, type Position, type Scenario } from '../scenario.ts';
import { Actions, type Recorded } from './actions.ts';
import { deedsOf } from './deeds.ts';
import { type Cursor, positionIn } from './position.ts';
import { type Given, Retracer } from './retrace.ts';

/** The moves of one line, beginning with the set-up. */
type Path = readonly (Given & Pick<Move, 'written'>)[];

interface Transcript extends Required<Line> {
  /** The entries at its end that no file had yet. */
  readonly recorded: readonly Recorded[];
}

/** Writes one game down as a scenario, as often as it changes. */
export class Recorder {
  readonly #base: Scenario;
  readonly #twin: Match<Game>;
  readonly #start: Snapshot<Game>;
  readonly #retracer: Retracer;
  readonly #actions: Actions;
  readonly #transcripts = new WeakMap<object, Transcript>();
  /** While only the cursor moves, this stays true. */
  #latest: { readonly tip: MoveTree | undefined; readonly transcript: Transcript } | undefined;
  #scratch: Match<Game> | undefined;
  readonly #newMatch: (trace: boolean) => Match<Game>;

  constructor(base: Scenario, cards: CardSource) {
    this.#base = base;
    this.#newMatch = (trace) =>
      createGame(setupOf(base, cards), { cards: cardsOf(base, cards), ...RUNNER_SETTINGS, trace });
    this.#twin = this.#newMatch(false);
    this.#start = this.#twin.save();
    this.#retracer = new Retracer(this.#twin);
    this.#actions = new Actions(this.#twin.tableCount > 1);
  }

  /** The set-up with this line as its script. If the engine threw at the last input, the script runs into that. */
  line(path: Path): Scenario {
    return this.#scenario(this.#transcribe(path), {});
  }

  /** The same, with every other line of the tree as a branch, and with the place of the cursor. */
  everything(path: readonly MoveTree[], cursor: Cursor): Scenario {
    const tip = path.at(-1);
    const main = this.#latest && this.#latest.tip === tip ? this.#latest.transcript : this.#transcribe(path);
    this.#latest = { tip, transcript: main };
    let previous: Line = main;
    const branches = this.#otherLines(path).map((line): Branch => {
      const { script = [], unfinished = [] } = line;
      const differing = script.findIndex((entry, index) => !isSameEntry(entry, previous.script?.[index]));
      const after = differing < 0 ? script.length : differing;
      previous = line;
      return { after, ...unlessEmpty({ script: script.slice(after), unfinished }) };
    });
    const at = this.#position(path, main, cursor);
    const { bots } = this.#base.timeline ?? {};
    return this.#scenario(main, { ...unlessEmpty({ branches }), ...(at && { at }), ...(bots && { bots }) });
  }

  #scenario({ script, unfinished }: Transcript, more: NonNullable<Scenario['timeline']>): Scenario {
    const { script: _script, timeline: _timeline, ...situation } = this.#base;
    const timeline = { ...unlessEmpty({ unfinished }), ...more };
    return { version: FORMAT_VERSION, ...situation, script, ...(Object.keys(timeline).length > 0 && { timeline }) };
  }

  #transcribe(path: Path): Transcript {
    const tip = path.at(-1) as Path[number];
    if (tip.written?.ends) return { script: [], unfinished: [], ...tip.written.line, recorded: [] };
    const known = this.#transcripts.get(tip);
    if (known) return known;
    const { script, rest } = writtenPart(path);
    const start = rest.length < path.length ? (rest[0]?.before ?? this.#start) : this.#start;
    const deeds = deedsOf(this.#retracer.retrace(start, rest));
    const done = this.#actions.of(deeds.done);
    const unfinished = deeds.unfinished.map((deed) => this.#actions.unfinished(deed));
    return {
      script: [...script, ...done.map(({ entry }) => entry)],
      unfinished: unfinished.map(({ entry }) => entry),
      recorded: [...done, ...unfinished],
    };
  }

  /** Depth first, so that each shares as much as it can with the one before. A script that failed is one too. */
  #otherLines(main: readonly MoveTree[]): Line[] {
    const lines: Line[] = [];
    const path: MoveTree[] = [];
    const waiting = main.slice(0, 1).map((move) => ({ move, depth: 0 }));
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const { move, depth } = next;
      path.length = depth;
      path.push(move);
      if (move.children.length > 0 && move.written?.ends === 'stopped') lines.push(move.written.line);
      if (move.children.length === 0 && move !== main.at(-1)) {
        const transcript = this.#transcribe(path);
        this.#transcripts.set(move, transcript);
        if (entriesOf(transcript).length > 0) lines.push(transcript);
      }
      waiting.push(...move.children.map((child) => ({ move: child, depth: depth + 1 })).reverse());
    }
    return lines;
  }

  #position(path: readonly Move[], transcript: Transcript, cursor: Cursor): Position | null {
    const entries = entriesOf(transcript);
    const kept = entries.length - transcript.recorded.length;
    const depth = path.indexOf(cursor.move);
    if (depth <= 0) return null;
    const { written } = cursor.move;
    const spans =
      written && written.entry < kept
        ? [{ index: written.entry, start: path.find((move) => move.written?.entry === written.entry)?.before }]
        : transcript.recorded.flatMap(({ sent }, index) =>
            sent.some(({ given }) => given === cursor.move) ? [{ index: kept + index, start: sent[0].snapshot }] : [],
          );
    this.#scratch ??= this.#newMatch(true);
    // An input that left no mark in the script, such as one that was taken back, gives way to the one before it.
    const earlier = () => {
      const before = new Set<Given>(path.slice(0, depth));
      return kept + transcript.recorded.findLastIndex(({ sent }) => before.has(sent[0].given)) + 1;
    };
    return positionIn(this.#scratch, entries, spans, cursor) ?? { entry: earlier() };
  }
}

/** The entries that stay as a file had them, with their checks, and the moves after those. */
function writtenPart(path: Path) {
  for (let depth = path.length - 1; depth >= 0; depth--) {
    const { line, entry = 0, isFirst, completes } = path[depth]?.written ?? {};
    const { script = [] } = line ?? {};
    if (completes !== undefined) return { script: script.slice(0, completes), rest: path.slice(depth + 1) };
    if (isFirst && entry <= script.length) return { script: script.slice(0, entry), rest: path.slice(depth) };
  }
  return { script: [], rest: path };
}

const isSameEntry = (a: unknown, b: unknown): boolean => a === b || isSame(a, b);

const unlessEmpty = <Lists extends Record<string, readonly unknown[]>>(lists: Lists) =>
  Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)) as Partial<Lists>;
