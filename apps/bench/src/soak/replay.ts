import { isDeepStrictEqual } from 'node:util';
import { type CardSource, createGame, type GameSetup, type GameState } from '@uhrwerk/engine';
import type { SentInput } from '@uhrwerk/engine/bots';

const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

export interface Move extends SentInput {
  readonly after: GameState;
}

/** Plays a game again, traced and loaded from JSON at every question. It names the first move that ends differently. */
export function differenceOnReplay(setup: GameSetup, cards: CardSource, moves: readonly Move[]): string | null {
  const match = createGame(setup, { cards, trace: true });
  for (const [index, { input, table, after }] of moves.entries()) {
    match.restore(throughJson(match.save()));
    match.send(input, table);
    const [expected, actual] = [after, match.state].map(throughJson) as [GameState, GameState];
    const keys = Object.keys(expected) as (keyof GameState)[];
    const different = keys.filter((key) => !isDeepStrictEqual(expected[key], actual[key]));
    if (different.length > 0) return `Replayed, input ${index + 1} gives other ${different.join(', ')}`;
  }
  return null;
}

/** Where the engine throws on these inputs, and what was on the stack before the last. */
export function lastMoment(setup: GameSetup, cards: CardSource, inputs: readonly SentInput[]): string {
  const match = createGame(setup, { cards });
  const names = () => {
    const { stack, objects } = match.state;
    const onStack = new Set(
      objects.filter(({ id }) => stack.includes(id)).map((each) => each.card ?? each.copied?.name),
    );
    return `${match.table().position}, after ${JSON.stringify(inputs.at(-1)?.input)}, stack: ${[...onStack].join('; ')}`;
  };
  try {
    for (const { input, table } of inputs) match.send(input, table);
    return names();
  } catch (error) {
    return `${names()}\n${(error as Error).stack}`;
  }
}
