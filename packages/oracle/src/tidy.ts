import type { Ability } from '@uhrwerk/engine/cards';

/** Drops the names that nothing refers to, and the keys that have no value. */
export function tidy(abilities: readonly Ability[]): readonly Ability[] {
  const text = JSON.stringify(abilities);
  if (!text.includes('"as":"#')) return JSON.parse(text);
  return JSON.parse(text, function (this: { kind?: string }, key, value) {
    const isIdle = key === 'as' && !NAMED_ANYWAY.includes(this.kind) && !text.includes(`"name":"${value}"`);
    return isIdle ? undefined : value;
  });
}

const NAMED_ANYWAY: readonly unknown[] = ['choose', 'each', 'note'];
