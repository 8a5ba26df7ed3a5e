import type { CardSource, Direction, Format, PlayerId } from '@uhrwerk/engine';
import { greedyBot, randomBot, subSeed, view } from '@uhrwerk/engine/bots';
import { starterDecks } from '@uhrwerk/engine/starter';
import type { Scenario } from '@uhrwerk/scenario/run';
import { type Answerer, Session } from '../session/session.ts';
import { FORMATS } from './options.ts';

const BOTS = { greedy: greedyBot, random: randomBot };
const NAMES = 'Ana Ben Cem Dana Eli Finn Gül Hanna Ivo Jo Kai Lena Mo Nora Ole Pia'.split(' ');

export interface SeatPlan {
  readonly name: string;
  readonly player: 'person' | keyof typeof BOTS;
  /** The id of a starter deck. */
  readonly deck: string;
  readonly table: 1 | 2;
}

export interface GamePlan {
  readonly format: Format & { readonly direction: Direction | null };
  readonly seats: readonly SeatPlan[];
  readonly seed: number;
}

export function withSeat(seats: readonly SeatPlan[]): SeatPlan[] {
  const name = NAMES.find((each) => seats.every((seat) => seat.name !== each)) ?? '';
  const deck = starterDecks[seats.length % starterDecks.length]?.id ?? '';
  return [...seats, { name, deck, player: seats.length === 0 ? 'person' : 'greedy', table: 1 }];
}

export const firstPlan = (seed: number): GamePlan => ({
  format: { name: 'clockwise', direction: null, reversal: 'on-creature', reward: null, variant: null, endsAt: null },
  seats: withSeat(withSeat(withSeat([]))),
  seed,
});

/** Leaves out the options that the plan's format does not have. */
export function scenarioOf({ format, seats, seed }: GamePlan): Scenario {
  const { name, direction, reversal, reward, variant, endsAt } = format;
  const isEndless = name === 'endless';
  const options = {
    ...(name !== 'free-for-all' && { direction, reversal }),
    ...(isEndless && { reward, variant, endsAt: variant === 'true-highlander' ? null : endsAt }),
  };
  return {
    title: FORMATS[name].en,
    de: { title: FORMATS[name].de },
    seed,
    format: { name, ...Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null)) },
    players: seats.map((seat) => ({
      name: seat.name.trim(),
      deck: [...(starterDecks.find(({ id }) => id === seat.deck)?.cards ?? [])],
      ...(isEndless && { table: seat.table }),
    })),
  };
}

export function startGame(plan: GamePlan, cards: CardSource): Session {
  const bots = new Map<PlayerId, Answerer>();
  for (const [seat, { player }] of plan.seats.entries()) {
    if (player === 'person') continue;
    const decide = BOTS[player](subSeed(plan.seed, seat));
    bots.set(seat, (game, question) => decide(view(game, seat), question));
  }
  return new Session(scenarioOf(plan), { cards, bots });
}
