import { LIMITS } from '../limits.ts';
import { Failed } from './failure.ts';

/** Reads `3 Mountain` and `3x Mountain`. A name without a count is there once. */
export function counted(entry: string): { readonly count: number; readonly name: string } {
  const [, digits, name] = /^(\d+)x?\s+(.+)$/i.exec(entry.trim()) ?? [];
  if (!name) return { count: 1, name: entry.trim() };
  const count = Number(digits);
  if (count > LIMITS.cards) throw new Failed('setup', `"${entry}" is too many: the limit is ${LIMITS.cards} cards.`);
  return { count, name };
}

/** The opposite: equal neighbours become `3 Mountain`. */
export function withCounts(names: readonly string[]): string[] {
  const runs: { name: string; count: number }[] = [];
  for (const name of names) {
    const last = runs.at(-1);
    if (last?.name === name) last.count++;
    else runs.push({ name, count: 1 });
  }
  return runs.map(({ name, count }) => (count > 1 || /^\d/.test(name) ? `${count} ${name}` : name));
}
