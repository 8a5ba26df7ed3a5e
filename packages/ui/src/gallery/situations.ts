import type { CardSource } from '@uhrwerk/engine';
import { playScenario, type Scenario } from '@uhrwerk/scenario/run';

export interface Situation {
  readonly id: string;
  readonly scenario: Scenario;
}

export { wordsOf } from './words.ts';

const visited = new WeakMap<Scenario, ReadonlySet<string>>();

function statesOf(scenario: Scenario, cards: CardSource): ReadonlySet<string> {
  const known = visited.get(scenario);
  if (known) return known;
  const { match, steps } = playScenario(scenario, cards);
  const microsteps = [
    ...(match?.opening.trace ?? []),
    ...steps.flatMap(({ exchanges }) => exchanges.flatMap(({ outcome }) => outcome.trace)),
  ];
  const seatStates = microsteps.flatMap(({ notes }) =>
    notes.flatMap((note) => (note.kind === 'seat' ? `seat.${note.to}` : [])),
  );
  const states = new Set([...microsteps.map(({ position }) => position), ...seatStates]);
  visited.set(scenario, states);
  return states;
}

/** Those whose script passes through a state, and first those that are about it. */
export function situationsThrough(state: string, situations: readonly Situation[], cards: CardSource): Situation[] {
  const isAbout = ({ scenario }: Situation) => Number(state === `casting.${scenario.topic}`);
  return situations
    .filter(({ scenario }) => statesOf(scenario, cards).has(state))
    .sort((a, b) => isAbout(b) - isAbout(a));
}
