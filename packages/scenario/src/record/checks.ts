import { type Game, gameAt, type Match } from '@uhrwerk/engine';
import { tablesOf } from '../run/attempt.ts';
import { Chronicle } from '../run/chronicle.ts';
import { isSame } from '../run/decode.ts';
import { checkExpectation } from '../run/expectations.ts';
import type { Playback, PlayedEntry } from '../run/playback.ts';
import type { Scenario } from '../scenario.ts';
import type { Entry, Expectation } from '../script.ts';
import { type Fact, factsOf } from './facts.ts';

/** One thing that a test could insist on. */
export interface Check {
  /** The index of the action whose key it is. Without one it belongs in the closing `expect`. */
  readonly entry?: number;
  readonly keys: readonly string[];
  readonly value: unknown;
  /** The script has brought it about. */
  readonly isNews: boolean;
}

/** Of a long game only so many of the last casts and activations are offered. */
const LAST_CASTS = 5;

/** All that is true at the end of a playback, as a file would say it. */
export function checksOf({ match, start, steps }: Playback): Check[] {
  if (!match || !start) return [];
  const tables = tablesOf(match);
  const first = tables.map((game, table) => ({ ...gameAt(game, start[table]?.state ?? game.state), question: null }));
  const before = new Map(factsOf(first).map(([keys, value]) => [keys.join(), value]));
  const isNews = ([keys, value]: Fact) => !isSame(before.get(keys.join()) ?? USUAL[keys.at(-1) ?? ''], value);
  const closing = factsOf(tables)
    .filter((fact) => holds(match, fact))
    .map((fact) => ({ keys: fact[0], value: fact[1], isNews: isNews(fact) }));
  const casts = steps.filter(({ entry }) => ['cast', 'activate', 'special', 'play'].some((verb) => verb in entry));
  return [...casts.slice(-LAST_CASTS).flatMap(checksOfAction), ...closing];
}

/** What is no news about a permanent that has just entered. */
const USUAL: Readonly<Record<string, unknown>> = { tapped: false, damage: 0, counters: {}, attachedTo: 'none' };

/** The scenario with these checks in its script. */
export function withChecks(scenario: Scenario, checks: readonly Check[]): Scenario {
  const keysOf = (entry: number | undefined) => nested(checks.filter((check) => check.entry === entry));
  const actions = (scenario.script ?? []).map((entry, index) => {
    const { rejected, ...action } = { ...entry, ...keysOf(index) } as Entry & { readonly rejected?: unknown };
    return (rejected ? { ...action, rejected } : action) as Entry;
  });
  const expect = keysOf(undefined);
  return { ...scenario, script: Object.keys(expect).length > 0 ? [...actions, { expect }] : actions };
}

function nested(checks: readonly Pick<Check, 'keys' | 'value'>[]): Record<string, unknown> {
  const firsts = new Set(checks.map(({ keys }) => keys[0]));
  return Object.fromEntries(
    [...firsts].map((first) => {
      const inner = checks.flatMap(({ keys: [key, ...keys], value }) => (key === first ? [{ keys, value }] : []));
      return [first, inner[0]?.keys.length === 0 ? inner[0].value : nested(inner)];
    }),
  );
}

/** A name may mean another card at the other table. */
function holds(match: Match<Game>, [keys, value]: Fact): boolean {
  if (match.tableCount === 1) return true;
  try {
    checkExpectation(match, new Chronicle(), nested([{ keys, value }]) as Expectation);
    return true;
  } catch {
    return false;
  }
}

function checksOfAction({ index: entry, entry: action, exchanges, refusal }: PlayedEntry): Check[] {
  const rejected = ('rejected' in action && action.rejected) || false;
  const own = exchanges.slice(exchanges.findIndex(({ input }) => input.type === 'cast' || input.type === 'activate'));
  const frames = own.flatMap(({ outcome }) => outcome.trace.map(({ state }) => state.frames));
  const [cost] = frames.flatMap(([frame]) => (frame?.kind === 'proposal' && frame.ledger ? [frame.ledger.mana] : []));
  return [
    ...(cost !== undefined && !('play' in action) ? [{ entry, keys: ['cost'], value: cost, isNews: true }] : []),
    { entry, keys: ['rejected'], value: rejected, isNews: refusal !== null },
  ];
}
