import {
  type CardSource,
  createGame,
  type Game,
  type Match,
  type Refusal,
  type Settings,
  SetupError,
  type Snapshot,
} from '@uhrwerk/engine';
import { LIMITS } from '../limits.ts';
import type { Path, Scenario } from '../scenario.ts';
import type { Action, Entry } from '../script.ts';
import { act, settleTables } from './actions.ts';
import { Attempt, type Exchange, tablesOf } from './attempt.ts';
import { Chronicle } from './chronicle.ts';
import { checkExpectation } from './expectations.ts';
import { Failed, type Failure, LeftOpen, Refused, UnknownName, within } from './failure.ts';
import { cardsOf, setupOf } from './setup.ts';
import { outOfReach, pathTo, unknownName } from './unknown-names.ts';

/** Every step asks, so that a wrong choice meets the step that refuses it, and every player gets priority. */
export const RUNNER_SETTINGS: Settings = { askAll: true, shortcuts: false, trace: true };

export const TOO_LONG: Failure = {
  kind: 'unreachable',
  path: [],
  message: `The game has more than ${LIMITS.replayed} inputs, which is the limit.`,
};

export interface PlayedEntry {
  readonly index: number;
  readonly entry: Entry;
  readonly before: Snapshot<Game>;
  /** The very same as `before` if the action was refused. */
  readonly after: Snapshot<Game>;
  /** Those of a refused attempt too. */
  readonly exchanges: readonly Exchange[];
  readonly refusal: Refusal | null;
}

export interface Playback {
  /** As the script has left it. `null` if the set-up is wrong. */
  readonly match: Match<Game> | null;
  readonly start: Snapshot<Game> | null;
  /** Up to and including the entry that failed. */
  readonly steps: readonly PlayedEntry[];
  readonly failure: Failure | null;
  /** The cards in the game with text that the engine does not enforce. */
  readonly unautomated: readonly string[];
}

interface PlayOptions {
  /** Takes each entry as it is played. `steps` then has only the last, so that a long script needs no more memory. */
  readonly onStep?: (step: PlayedEntry, match: Match<Game>) => void;
}

/** Plays a script to its end or its first failure. It never throws. */
export function playScenario(scenario: Scenario, cards: CardSource, { onStep }: PlayOptions = {}): Playback {
  let match: Match<Game>;
  try {
    match = createGame(setupOf(scenario, cards), { cards: cardsOf(scenario, cards), ...RUNNER_SETTINGS });
  } catch (thrown) {
    return { match: null, start: null, steps: [], failure: failureOf(thrown), unautomated: [] };
  }
  const start = match.save();
  const { script = [] } = scenario;
  const chronicle = new Chronicle();
  chronicle.add(match.opening);
  const steps: PlayedEntry[] = [];
  let failure: Failure | null = null;
  let inputs = 0;
  for (const [index, entry] of script.entries()) {
    const { fault, ...played } = playEntry(match, chronicle, entry);
    const step = { index, entry, ...played };
    steps[onStep ? 0 : index] = step;
    onStep?.(step, match);
    inputs += played.exchanges.length;
    const found = fault ?? (inputs > LIMITS.replayed ? TOO_LONG : null);
    failure = found && { ...found, path: ['script', index, ...found.path] };
    if (failure) break;
  }
  const unautomated = unautomatedCards(match);
  if (unautomated.length > 0 && !script.some((entry) => 'judge' in entry)) {
    const message = `The engine does not automate all the text of ${unautomated.join(', ')}, and no judge stands in.`;
    failure = { kind: 'unautomated', path: ['players'], message };
  }
  return { match, start, steps, failure, unautomated };
}

export function playEntry(match: Match<Game>, chronicle: Chronicle, entry: Entry) {
  const before = match.save();
  const attempt = new Attempt(match, 'expect' in entry ? {} : entry);
  let refusal: Refusal | null = null;
  let fault: Failure | null = null;
  try {
    if ('expect' in entry) settleTables(attempt);
    else refusal = refusalOf(attempt, chronicle, entry);
    if (refusal) match.restore(before);
    else for (const { outcome } of attempt.exchanges) chronicle.add(outcome);
    if ('expect' in entry) within(['expect'], () => checkExpectation(match, chronicle, entry.expect));
    else checkVerdict(attempt, entry, refusal);
  } catch (thrown) {
    fault = failureOf(thrown instanceof UnknownName ? unknownName(match, thrown.typed) : thrown, entry);
  }
  return { before, after: refusal ? before : match.save(), exchanges: attempt.exchanges, refusal, fault };
}

function refusalOf(attempt: Attempt, chronicle: Chronicle, action: Action): Refusal | null {
  try {
    act(attempt, action);
    return null;
  } catch (thrown) {
    if (thrown instanceof LeftOpen) return null;
    if (thrown instanceof Refused) return thrown.refusal;
    const refusal = thrown instanceof UnknownName ? outOfReach(attempt, chronicle, thrown.typed) : null;
    if (refusal) return refusal;
    throw thrown;
  }
}

function checkVerdict(attempt: Attempt, action: Action, refusal: Refusal | null): void {
  const { rejected } = action;
  const path: Path = ['rejected'];
  if (!refusal) {
    if (rejected) throw new Failed('notRefused', 'The action was allowed, but should be refused.', { path });
    attempt.checkAllUsed();
    return;
  }
  if (!rejected) throw new Failed('refused', 'The action was refused.', { refusal });
  // Whoever can't get priority can't begin to cast either.
  const actual = refusal.step ?? (attempt.exchanges.at(-1)?.input.type === 'answer' ? 'after the cast' : 'announce');
  if (rejected !== true && rejected !== actual) {
    throw new Failed('refused', 'The action was refused at another step.', {
      path,
      expected: rejected,
      actual,
      refusal,
    });
  }
}

function failureOf(thrown: unknown, entry?: Entry): Failure {
  if (thrown instanceof SetupError) return { kind: 'setup', path: thrown.path, message: `${thrown.message}.` };
  if (!(thrown instanceof Failed)) {
    return {
      kind: 'crash',
      path: [],
      message: `The engine failed: ${thrown instanceof Error ? thrown.message : thrown}`,
    };
  }
  if (thrown.failure.kind !== 'unknownName') return thrown.failure;
  const { actual: name, ...failure } = thrown.failure;
  return { ...failure, path: failure.path.length > 0 ? failure.path : (pathTo(entry, name) ?? []) };
}

function unautomatedCards(match: Match<Game>): string[] {
  const { cards } = match.table();
  const names = new Set(tablesOf(match).flatMap(({ state }) => state.objects.flatMap(({ card }) => card ?? [])));
  return [...names].filter((name) => cards.get(name)?.unread.length);
}
