import { parseDocument } from 'yaml';
import type * as z from 'zod/mini';
import type { Path } from '../scenario.ts';
import { isMap } from './parts.ts';
import { scenarioSchema } from './schema.ts';

/** What may be typed at one place of a file. */
export interface Completion {
  readonly path: Path;
  /** A `name` is any value that the format has no list for. */
  readonly kind: 'key' | 'word' | 'name';
  readonly options: readonly string[];
}

const MARK = '\u2038';
const ANY_PLAYERS = [{ name: 'A' }, { name: 'B' }];

/** Puts a mark between the two texts and asks the reader what it wanted there, so that the two never disagree. */
export function completionAt(before: string, after: string): Completion | null {
  const mayBeKey = /(^|\n)[ -]*$|[{,] *$/.test(before);
  const asKey = mayBeKey ? probe(`${before}${MARK}${after.startsWith(':') ? '' : ': 0'}${after}`) : null;
  // In `hand: [{card: …}]` a key could stand, but only after its brace.
  const isBareItem = asKey?.holder.length === 0 && asKey.path[0] === 'players' && !/\{ *$/.test(before);
  if (asKey?.options && !(isBareItem && asKey.path.length > 3)) {
    return { path: asKey.path, kind: 'key', options: asKey.options.filter((key) => !asKey.holder.includes(key)) };
  }
  const asValue = probe(before + MARK + after);
  return asValue && { path: asValue.path, kind: asValue.options ? 'word' : 'name', options: asValue.options ?? [] };
}

function probe(text: string) {
  let found: Found | null;
  try {
    found = aroundMark(parseDocument(text).toJS());
  } catch {
    return null;
  }
  if (!found || !isMap(found.data)) return null;
  const { path, data, holder } = found;
  const [top = MARK] = path;
  const own = top === 'players' ? [data.players, ANY_PLAYERS].flat() : data[top];
  const [issue] = scenarioSchema.safeParse({ players: ANY_PLAYERS, [top]: own }).error?.issues ?? [];
  const isAtMark = (issue?.path.length ?? 0) >= path.length;
  const options: string[] | undefined = isAtMark ? (issue as z.core.$ZodIssueCustom)?.params?.options : undefined;
  return { path, holder, options };
}

interface Found {
  /** To the value that is the mark, or to the map that has it as a key. */
  readonly path: Path;
  /** That map's other keys. */
  readonly holder: readonly string[];
  /** Each list on the way has only the item with the mark, so that no fault elsewhere is reported first. */
  readonly data: unknown;
}

function aroundMark(data: unknown): Found | null {
  if (typeof data === 'string') return data.includes(MARK) ? { path: [], holder: [], data } : null;
  if (typeof data !== 'object' || data === null) return null;
  if (MARK in data) return { path: [], holder: Object.keys(data).filter((key) => key !== MARK), data };
  for (const [key, value] of Object.entries(data)) {
    const inner = aroundMark(value);
    if (!inner) continue;
    return Array.isArray(data)
      ? { ...inner, path: [Number(key), ...inner.path], data: [inner.data] }
      : { ...inner, path: [key, ...inner.path], data: { ...data, [key]: inner.data } };
  }
  return null;
}
