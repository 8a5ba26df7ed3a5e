import { type CardSource, createGame, type Input, type Settings } from '@uhrwerk/engine';
import { cardsOf, setupOf } from '../run/setup.ts';
import type { Scenario } from '../scenario.ts';
import { Recorder } from './recorder.ts';
import type { Given } from './retrace.ts';

/** An input that a person or a bot gave. */
export interface LoggedInput {
  readonly input: Input;
  readonly table?: number;
}

export interface RecordOptions {
  readonly cards: CardSource;
  /** Those that the game was created with. */
  readonly settings?: Partial<Settings>;
}

/**
 * The set-up of `base`, with a script that replays to where the inputs led. An action that is still under way goes to
 * `timeline.unfinished`, and one in which the engine threw ends the script.
 */
export function recordScenario(
  base: Scenario,
  inputs: readonly LoggedInput[],
  { cards, settings = {} }: RecordOptions,
): Scenario {
  const match = createGame(setupOf(base, cards), { cards: cardsOf(base, cards), ...settings, trace: false });
  let before = match.save();
  const path: Given[] = [{ table: 0, input: null, before, after: before, refusal: null }];
  for (const { input, table = 0 } of inputs) {
    try {
      const { refusal } = match.send(input, table);
      const after = match.save();
      path.push({ table, input, before, after, refusal });
      before = after;
    } catch {
      path.push({ table, input, before, after: null, refusal: null });
      break;
    }
  }
  return new Recorder(base, cards).line(path);
}
