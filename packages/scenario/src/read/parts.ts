import { isManaSymbols } from '@uhrwerk/engine';
import { nearest } from '@uhrwerk/engine/cards';
import * as z from 'zod/mini';
import { LIMITS } from '../limits.ts';
import { didYouMean, tooMany } from '../run/failure.ts';

export type Schema = z.ZodMiniType;
export type Shape = Readonly<Record<string, Schema>>;

export const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function shown(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'a map';
  return typeof value === 'string' ? `"${value.slice(0, 60)}"` : String(value);
}

const expecting = (what: string, advice = '') => ({
  error: ({ input }: { input?: unknown }) => `Expected ${what}, but found ${shown(input)}.${advice}`,
});

export const such = (what: string, test: (value: unknown) => boolean, advice = ''): Schema =>
  z.custom(test, expecting(what, advice));

const isWhole = (value: unknown, min: number, max: number) =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

export const whole = (min: number, max: number = LIMITS.number): Schema =>
  such(`a whole number from ${min} to ${max}`, (value) => isWhole(value, min, max));

export const text = such('text', (value) => typeof value === 'string');
export const flag: Schema = z.custom((value) => typeof value === 'boolean', {
  ...expecting('true or false'),
  params: { options: ['true', 'false'] },
});
export const count = whole(0);
export const signed = whole(-LIMITS.number);
export const tableNumber = whole(1, 2);

const TOO_LONG = `A name has at most ${LIMITS.name} characters.`;
const isTooLong = (value: unknown) => typeof value === 'string' && value.length > LIMITS.name;

export const name = z.custom((value) => typeof value === 'string' && value.trim() !== '' && !isTooLong(value), {
  error: ({ input }) =>
    isTooLong(input)
      ? TOO_LONG
      : expecting('a name', isMap(input) ? ' A name with a colon needs quotes.' : '').error({ input }),
});

export const mana = such(
  'mana symbols in quotes, such as "{2}{R}"',
  (value) => typeof value === 'string' && isManaSymbols(value),
);

export const time = such('a time of day, such as "22:30"', (value) => /^([01]?\d|2[0-3]):[0-5]\d$/.test(String(value)));

const hint = (typed: unknown, valid: readonly string[], lead: string): string =>
  didYouMean(nearest(String(typed), valid)) || ` ${lead} ${valid.join(', ')}.`;

export const oneOf = (values: readonly (string | boolean | null)[]): Schema =>
  z.custom((value) => values.includes(value as string), {
    params: { options: values.map(String) },
    error: ({ input }) =>
      `Found ${shown(input)}, which has no meaning here.${hint(input, values.map(String), 'Use one of')}`,
  });

export function list(item: Schema, most: number = LIMITS.items): Schema {
  const [other, items] = [such('a list', () => false), each(item, most)];
  return depending((value) => (Array.isArray(value) ? items : other));
}

export function mapOf(item: Schema): Schema {
  const [other, items] = [such('a map', () => false), each(item, LIMITS.items)];
  return depending((value) => (isMap(value) ? items : other));
}

/** Unlike zod's own arrays and records, it stops at the first mistake: a file may have a hundred thousand. */
function each(item: Schema, most: number): Schema {
  return z.unknown().check(({ value: input, issues }) => {
    const report = (message: string, path: PropertyKey[] = []) =>
      void issues.push({ code: 'custom', input, path, message });
    const entries = Array.isArray(input) ? [...input.entries()] : Object.entries(input as object);
    if (entries.length > most) return report(tooMany(most));
    for (const [key, value] of entries) {
      if (isTooLong(key)) return report(TOO_LONG, [key]);
      const [issue] = item.safeParse(value).error?.issues ?? [];
      if (issue) return void issues.push({ ...issue, input, path: [key, ...issue.path] } as z.core.$ZodRawIssue);
    }
  });
}

/** A map with these keys and no others. */
export function map(required: Shape, optional: Shape = {}): Schema {
  const keys = Object.keys({ ...required, ...optional });
  const shape = {
    ...Object.fromEntries(Object.entries(optional).map(([key, value]) => [key, z.optional(value)])),
    ...required,
  };
  const known = z.strictObject(shape, expecting(`a map with keys such as ${keys.slice(0, 3).join(', ')}`));
  return depending((value) => {
    if (!isMap(value)) return known;
    const unknown = Object.keys(value).find((key) => !keys.includes(key));
    if (unknown !== undefined) return unknownKey(unknown, keys, value[unknown]);
    const missing = Object.keys(required).find((key) => !(key in value));
    return missing === undefined ? known : wrong(`The key "${missing}" is missing.`);
  });
}

function unknownKey(key: string, valid: readonly string[], value: unknown): Schema {
  if (isTooLong(key)) return wrong(TOO_LONG, [key]);
  // In `{card: Thalia, Guardian of Thraben}` the rest of the name becomes a key without a value.
  const advice =
    value === null && key.includes(' ') ? ' A name with a comma needs quotes.' : hint(key, valid, 'The keys here are');
  return z.custom(() => false, { error: `Unknown key "${key}".${advice}`, path: [key], params: { options: valid } });
}

export const wrong = (message: string, path: string[] = []): Schema => z.custom(() => false, { error: message, path });

/** A union that picks its member first, so that a mistake gets that member's message and not one from each. */
export function depending(choose: (value: unknown) => Schema): Schema {
  return z.unknown().check((payload) => {
    const [issue] = choose(payload.value).safeParse(payload.value).error?.issues ?? [];
    if (!issue) return;
    const { path, message, params } = issue as z.core.$ZodIssueCustom;
    payload.issues.push({ code: 'custom', input: payload.value, path, message, params });
  });
}

export function oneOrMore(item: Schema): Schema {
  const several = list(item);
  return depending((value) => (Array.isArray(value) ? several : item));
}

export const orMap = (plain: Schema, full: Schema): Schema => depending((value) => (isMap(value) ? full : plain));

/** A map that is of one of several kinds, each known by a key of its own. */
export function byKey(what: string, kinds: Shape, otherKeys: readonly string[] = []): Schema {
  const names = Object.keys(kinds);
  return depending((value) => {
    if (!isMap(value)) return such(what, () => false);
    const keys = Object.keys(value);
    const [kind, second] = keys.filter((key) => names.includes(key));
    if (second) return wrong(`"${kind}" and "${second}" need an entry each. Is a "-" missing?`, [second]);
    if (kind) return kinds[kind] as Schema;
    const unknown = keys.find((key) => !otherKeys.includes(key));
    if (unknown !== undefined) return unknownKey(unknown, names, value[unknown]);
    return wrong(`Expected ${what}, with one of the keys ${names.join(', ')}.`);
  });
}
