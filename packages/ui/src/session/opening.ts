import { type CardSource, createGame, type Game, type Match, type Settings } from '@uhrwerk/engine';
import {
  cardsOf,
  type Failure,
  type Replay as Played,
  playingTimeline,
  playTimeline,
  RUNNER_SETTINGS,
  type Scenario,
  setupOf,
} from '@uhrwerk/scenario/run';
import { type Cursor, type Move, Timeline } from './timeline.ts';

export const newMatch = (scenario: Scenario, cards: CardSource, settings: Settings): Match<Game> =>
  createGame(setupOf(scenario, cards), { cards: cardsOf(scenario, cards), ...settings });

export interface Opening {
  readonly match: Match<Game>;
  readonly timeline: Timeline;
  /** Where the script did not go as it says. */
  readonly failure: Failure | null;
  /** Where the session begins, if not at the start. */
  readonly cursor?: Cursor;
}

/** A timeline with all the lines that the scenario has, each played to its end. Without any, the match has `settings`. */
export function openScenario(scenario: Scenario, cards: CardSource, settings: Settings, played?: Played): Opening {
  const { unfinished = [], branches = [] } = scenario.timeline ?? {};
  if (!scenario.script?.length && unfinished.length + branches.length === 0) {
    const match = newMatch(scenario, cards, settings);
    const start = match.save();
    const timeline = new Timeline({ table: 0, input: null, before: start, after: start, settings, ...match.opening });
    return { match, timeline, failure: null };
  }
  const { match, root, cursor, failure } = played ?? playTimeline(scenario, cards);
  const timeline = new Timeline({ ...root, settings: RUNNER_SETTINGS });
  const moves = new Map([[root, timeline.root]]);
  const waiting = root.children.map((played) => ({ played, parent: timeline.root })).reverse();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const move = timeline.add(next.parent, { ...next.played, settings: RUNNER_SETTINGS });
    moves.set(next.played, move);
    waiting.push(...next.played.children.map((played) => ({ played, parent: move })).reverse());
  }
  for (let move: Move | undefined = timeline.root; move; move = move.children[0]) {
    if (move.children[0] && move.next !== move.children[0]) timeline.follow(move.children[0]);
  }
  return { match, timeline, failure, cursor: { move: moves.get(cursor.move) ?? timeline.root, index: cursor.index } };
}

/** In milliseconds: how long the page waits at most for its next turn. */
const SLICE = 100;

/** Plays a long scenario a slice at a time, so that the page stays alive. */
export async function playGradually(
  scenario: Scenario,
  cards: CardSource,
  onProgress: (share: number) => void,
): Promise<Played> {
  const playing = playingTimeline(scenario, cards);
  let due = performance.now() + SLICE;
  for (let step = playing.next(); ; step = playing.next()) {
    if (step.done) return step.value;
    if (performance.now() < due) continue;
    onProgress(step.value);
    // A hidden tab's timers fire only once a second, and nobody waits for its page.
    if (!document.hidden) await new Promise((resolve) => setTimeout(resolve));
    due = performance.now() + SLICE;
  }
}
