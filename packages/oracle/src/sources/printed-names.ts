import type { CardRecord } from '../record.ts';
import { SourceError } from './errors.ts';
import { POOL_LIMITS } from './limits.ts';
import { type Bytes, textOf } from './text-stream.ts';

/** For each English name, the others that the card is printed under. */
export type PrintedNames = ReadonlyMap<string, readonly string[]>;

/** Reads a JSON object, gzipped or not, from a printed name to the English one, or to a list where cards share it. */
export async function readPrintedNames(file: Bytes): Promise<PrintedNames> {
  let text = '';
  for await (const chunk of textOf(file)) {
    text += chunk;
    if (text.length > POOL_LIMITS.piece) {
      throw new SourceError('tooLarge', `It has more than ${POOL_LIMITS.piece / 1e6} MB.`);
    }
  }
  const names = new Map<string, string[]>();
  for (const [printed, english] of entriesOf(text)) {
    for (const typed of [english].flat()) {
      if (typeof typed !== 'string') throw new SourceError('notNames', `Look at "${printed.slice(0, 60)}".`);
      const name = typed.normalize().replace(/\s+/g, ' ').trim();
      if (!names.get(name)?.push(printed)) names.set(name, [printed]);
    }
  }
  return names;
}

export const withPrintedNames = (records: readonly CardRecord[], names: PrintedNames): CardRecord[] =>
  records.map((record) => {
    const printed = names.get(record.name);
    return printed ? { ...record, aliases: [...new Set([...(record.aliases ?? []), ...printed])] } : record;
  });

function entriesOf(text: string): [string, unknown][] {
  if (!text.trimStart().startsWith('{')) throw new SourceError('notNames');
  try {
    return Object.entries(JSON.parse(text));
  } catch (error) {
    throw new SourceError('notNames', (error as SyntaxError).message);
  }
}
