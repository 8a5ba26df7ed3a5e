export const EXIT = { passed: 0, failed: 1, wrongCall: 2 } as const;

/** The call is wrong. The message says how, and is all that the user sees. */
export class UsageError extends Error {}

export const messageOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown));

/** Titles and names come from files, and must not drive the terminal. */
const asText = (text: string): string => text.replace(/(?![\n\t])\p{Cc}/gu, '\uFFFD');

export function print(text: string): void {
  process.stdout.write(`${asText(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${asText(text)}\n`);
}

/** The first column is aligned to the left, and the numbers to the right. */
export function columns(rows: readonly (readonly string[])[], leftAligned = 1): string {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const aligned = (cell: string, column: number) => cell[column < leftAligned ? 'padEnd' : 'padStart'](width(column));
  return rows.map((row) => row.map(aligned).join('  ').trimEnd()).join('\n');
}
