import type { View } from './game.ts';

/** The first moment after `after` at which the clock shows this time of day. */
export function nextOccurrence(time: string, after: Date): Date {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  const onDay = (days: number) =>
    new Date(after.getFullYear(), after.getMonth(), after.getDate() + days, hours, minutes);
  return onDay(0) > after ? onDay(0) : onDay(1);
}

/** Reckoned from when the closing time was set, so it holds past midnight and for a game that is opened days later. */
export function deadlineOf({ plan, tables, steps }: View): number | null {
  const { endsAt, variant } = tables[0]?.format ?? plan.format;
  if (!endsAt || variant === 'true-highlander') return null;
  const setAt = steps.findLast(({ entry }) => entry.do === 'closingTime')?.entry.at ?? plan.startedAt;
  return nextOccurrence(endsAt, new Date(setAt)).getTime();
}

/** In local time, such as `22:30`. */
export const timeOfDay = (moment: number | string): string => new Date(moment).toTimeString().slice(0, 5);

/** `1:05 h`, and in the last hour `59:30 min`. */
export function countdown(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const [amount, unit] = seconds >= 3600 ? [Math.floor(seconds / 60), 'h'] : [seconds, 'min'];
  return `${Math.floor(amount / 60)}:${String(amount % 60).padStart(2, '0')} ${unit}`;
}
