import { LIMITS } from '../limits.ts';
import { scenarioSchema } from '../read/schema.ts';
import { FORMAT_VERSION, type Scenario } from '../scenario.ts';

export type JsonReading =
  | { readonly ok: true; readonly scenario: Scenario }
  | { readonly ok: false; readonly problem: 'damaged' | 'tooLarge' | 'laterVersion'; readonly detail?: string };

/** Reads a scenario that a program wrote as JSON. It has the limits of any file, and needs no YAML parser. */
export function readJson(text: string): JsonReading {
  if (text.length > LIMITS.characters) return { ok: false, problem: 'tooLarge' };
  let data: { readonly version?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch {
    return { ok: false, problem: 'damaged' };
  }
  if (isTooLarge(data)) return { ok: false, problem: 'tooLarge' };
  if (typeof data?.version === 'number' && data.version > FORMAT_VERSION) return { ok: false, problem: 'laterVersion' };
  const [issue] = scenarioSchema.safeParse(data).error?.issues ?? [];
  if (!issue) return { ok: true, scenario: data as Scenario };
  return { ok: false, problem: 'damaged', detail: [issue.path.join('.'), issue.message].filter(Boolean).join(': ') };
}

function isTooLarge(data: unknown): boolean {
  let values = 0;
  for (let depth = 0, level = [data]; level.length > 0; depth++) {
    values += level.length;
    if (depth > LIMITS.nesting || values > LIMITS.values) return true;
    level = level.flatMap((value) => (typeof value === 'object' && value !== null ? Object.values(value) : []));
  }
  return false;
}
