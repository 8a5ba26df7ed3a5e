import type { Format } from '../table/state.ts';

const DAY = 24 * 60;

/** A time of day names no day. Up to this long after closing time it counts as past, and else as before the next. */
const OVERTIME = 8 * 60;

/** `null` unless it is a time such as `22:30` or `9:05`. */
export function minutesOfDay(time: string): number | null {
  const [, hours, minutes] = /^([01]?\d|2[0-3]|24(?=:00)):([0-5]\d)$/.exec(time) ?? [];
  return hours === undefined ? null : Number(hours) * 60 + Number(minutes);
}

/** Across midnight too. It is 0 or less once the time has come, and `null` for a game of no set length (V2.3). */
export function minutesToClosing({ endsAt, variant }: Format, time: string): number | null {
  const closing = endsAt === null || variant === 'true-highlander' ? null : minutesOfDay(endsAt);
  const now = minutesOfDay(time);
  if (closing === null || now === null) return null;
  return ((closing - now + OVERTIME + DAY) % DAY) - OVERTIME;
}

/** V1.2. */
export const isClosingTime = (format: Format, time: string): boolean => (minutesToClosing(format, time) ?? 1) <= 0;
