export interface Change {
  readonly path: readonly string[];
  readonly before: unknown;
  readonly after: unknown;
}

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const isFlatList = (value: unknown): value is unknown[] => Array.isArray(value) && !value.some(isRecord);

/**
 * What differs between two states. They share all that has not changed, so this looks only where they part.
 * Of a list of ids it gives those that left and those that came, unless only their order has changed.
 */
export function difference(before: unknown, after: unknown, path: readonly string[] = []): Change[] {
  if (before === after) return [];
  if (isFlatList(before) && isFlatList(after)) {
    if (before.length === after.length && before.every((item, index) => item === after[index])) return [];
    const [old, now] = [new Set(before), new Set(after)];
    const [left, came] = [[...old.difference(now)], [...now.difference(old)]];
    return [left.length + came.length > 0 ? { path, before: left, after: came } : { path, before, after }];
  }
  if (!isRecord(before) || !isRecord(after)) return [{ path, before, after }];
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].flatMap((key) => difference(before[key], after[key], [...path, key]));
}
