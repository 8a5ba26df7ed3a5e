import { type CardSource, createGame, type Game, type Match, type Settings } from '@uhrwerk/engine';
import { cardsOf, type Failure, playScenario, RUNNER_SETTINGS, type Scenario, setupOf } from '@uhrwerk/scenario/run';
import { type Cursor, type Exchange, Timeline } from './timeline.ts';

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

/** A timeline that holds the scenario's script, played to its end. Without a script the match has `settings`. */
export function openScenario(scenario: Scenario, cards: CardSource, settings: Settings): Opening {
  if (!scenario.script?.length) {
    const match = newMatch(scenario, cards, settings);
    return { match, timeline: timelineFrom(match, match.save(), settings), failure: null };
  }
  const { match, start, steps, failure } = playScenario(scenario, cards);
  if (!match || !start) throw new Error(failure?.message);
  const timeline = timelineFrom(match, start, RUNNER_SETTINGS);
  for (const { table, input, before, outcome } of steps.flatMap(({ exchanges }) => exchanges)) {
    // The playback keeps no snapshot of the moment after an input, and a refused entry goes back behind its passes.
    match.restore(before);
    match.send(input, table);
    timeline.add(timeline.tip, { table, input, before, after: match.save(), settings: RUNNER_SETTINGS, ...outcome });
  }
  return { match, timeline, failure };
}

const timelineFrom = (match: Match<Game>, start: Exchange['after'], settings: Settings) =>
  new Timeline({ table: 0, input: null, before: start, after: start, settings, ...match.opening });
