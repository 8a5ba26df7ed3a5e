// Evenings for the stories and the tests.
import { type Action, Evening, type Format } from '@uhrwerk/engine/paper';
import { Game } from './game.ts';

export const NAMES = ['Ana', 'Ben', 'Cem', 'Dia', 'Eli', 'Friederike', 'Gus', 'Hal'];
export const PASS: Action = { do: 'pass' };

const START = Date.UTC(2027, 0, 5, 18);
const MINUTES_APART = 7;
const TIMED: Format = { name: 'endless', reversal: 'on-creature', reward: null, variant: 'timed', endsAt: null };

export const out = (player: string, credit: string | null, permanents = 0): Action => ({
  do: 'eliminate',
  players: [{ player, reason: 'life', credit, permanents }],
});

/** One table, at which the first player starts and attacks go left. */
export function sampleGame(players: readonly string[], actions: readonly Action[] = [], format: Partial<Format> = {}) {
  const tables = [{ players, starts: players[0] as string, direction: 'left' as const }];
  const game = new Game(
    new Evening({ startedAt: new Date(START).toISOString(), format: { ...TIMED, ...format }, tables }),
  );
  for (const [index, action] of actions.entries()) {
    const refusal = game.act(action, 0, new Date(START + (index + 1) * MINUTES_APART * 60_000));
    if (refusal) throw new Error(`Action ${index + 1} is refused: ${refusal.code}`);
  }
  return game;
}

/** For three players or more. It stops as Cem has sat out. */
export const FIRST_BLOOD: readonly Action[] = [
  { do: 'life', player: 'Ben', by: -13 },
  { do: 'poison', player: 'Ben', by: 3 },
  { do: 'life', player: 'Ana', by: 72 },
  PASS,
  out('Cem', 'Ben', 6),
  PASS,
];

/** For five players or more. */
export const WHOLE_EVENING: readonly Action[] = [
  ...FIRST_BLOOD,
  out('Eli', 'Dia', 4),
  ...Array<Action>(3).fill(PASS),
  out('Ana', 'Ben', 11),
  ...Array<Action>(9).fill(PASS),
  out('Dia', 'Cem', 7),
  PASS,
  out('Cem', 'Ben', 3),
  { do: 'agree' },
];
