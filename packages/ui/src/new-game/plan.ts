import type { Direction, Format } from '@uhrwerk/engine';
import { starterDecks } from '@uhrwerk/engine/starter';
import type { Scenario } from '@uhrwerk/scenario/run';
import type { BotName } from '../session/bot-seats.ts';
import { FORMATS } from './options.ts';

const NAMES = 'Ana Ben Cem Dana Eli Finn Gül Hanna Ivo Jo Kai Lena Mo Nora Ole Pia'.split(' ');

export interface SeatPlan {
  readonly name: string;
  readonly player: 'person' | BotName;
  /** The id of a starter deck or of a saved one. */
  readonly deck: string;
  readonly table: 1 | 2;
}

export interface GamePlan {
  readonly format: Format & { readonly direction: Direction | null };
  readonly seats: readonly SeatPlan[];
  readonly seed: number;
}

export const freeName = (seats: readonly { readonly name: string }[]): string =>
  NAMES.find((each) => seats.every((seat) => seat.name !== each)) ?? '';

export function withSeat(seats: readonly SeatPlan[]): SeatPlan[] {
  const name = freeName(seats);
  const deck = starterDecks[seats.length % starterDecks.length]?.id ?? '';
  return [...seats, { name, deck, player: seats.length === 0 ? 'person' : 'greedy', table: 1 }];
}

export const firstPlan = (seed: number, deck?: string): GamePlan => ({
  format: { name: 'clockwise', direction: null, reversal: 'on-creature', reward: null, variant: null, endsAt: null },
  seats: withSeat(withSeat(withSeat([]).map((seat) => ({ ...seat, deck: deck ?? seat.deck })))),
  seed,
});

/** Leaves out the options that the format does not have. */
export function formatOf({
  name,
  direction,
  reversal,
  reward,
  variant,
  endsAt,
}: GamePlan['format']): Scenario['format'] {
  const isEndless = name === 'endless';
  const options = {
    ...(name !== 'free-for-all' && { direction, reversal }),
    ...(isEndless && { reward, variant, endsAt: variant === 'true-highlander' ? null : endsAt }),
  };
  return { name, ...Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null)) };
}

export function scenarioOf({ format, seats, seed }: GamePlan, cardsOf: (deck: string) => readonly string[]): Scenario {
  const { name } = format;
  const isEndless = name === 'endless';
  const bots = seats.filter(({ player }) => player !== 'person');
  return {
    title: FORMATS[name].en,
    de: { title: FORMATS[name].de },
    seed,
    format: formatOf(format),
    players: seats.map((seat) => ({
      name: seat.name.trim(),
      deck: cardsOf(seat.deck),
      ...(isEndless && { table: seat.table }),
    })),
    timeline: { bots: Object.fromEntries(bots.map(({ name, player }) => [name.trim(), player as BotName])) },
  };
}
