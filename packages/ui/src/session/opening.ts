import { type CardSource, createGame, type Game, type Match, type Settings } from '@uhrwerk/engine';
import { cardsOf, type Failure, playTimeline, RUNNER_SETTINGS, type Scenario, setupOf } from '@uhrwerk/scenario/run';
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
export function openScenario(scenario: Scenario, cards: CardSource, settings: Settings): Opening {
  const { unfinished = [], branches = [] } = scenario.timeline ?? {};
  if (!scenario.script?.length && unfinished.length + branches.length === 0) {
    const match = newMatch(scenario, cards, settings);
    const start = match.save();
    const timeline = new Timeline({ table: 0, input: null, before: start, after: start, settings, ...match.opening });
    return { match, timeline, failure: null };
  }
  const { match, root, cursor, failure } = playTimeline(scenario, cards);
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
