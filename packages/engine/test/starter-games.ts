import { starterDecks } from '../src/starter/index.ts';
import type { GameSetup } from '../src/state/setup.ts';

export const FORMATS = {
  'free-for-all': { name: 'free-for-all' },
  clockwise: { name: 'clockwise' },
  timed: { name: 'endless', variant: 'timed', reward: 'extra-turn' },
  'true-highlander': { name: 'endless', variant: 'true-highlander', reward: 'extra-untap' },
  'mutual-destruction': { name: 'endless', variant: 'mutual-destruction', reversal: 'each-round' },
} as const satisfies Record<string, GameSetup['format']>;

/** With the starter decks, dealt round from a place that the seed picks. */
export function starterGame(format: keyof typeof FORMATS, seats: number, seed: number, tables = 1): GameSetup {
  const players = Array.from({ length: seats }, (_, seat) => ({
    name: `Player ${seat + 1}`,
    table: seat % tables,
    deck: starterDecks[(seat + seed) % starterDecks.length]?.cards ?? [],
  }));
  return { seed, format: FORMATS[format], players };
}

/** With little life they go out, and come back, within a short game. */
export const withLife = (setup: GameSetup, life: number): GameSetup => ({
  ...setup,
  players: setup.players.map((player) => ({ ...player, life })),
});
