import type { Ability, Effect } from '@uhrwerk/engine/cards';
import { type Node, namesUsedIn } from './language/index.ts';

/** Drops the names that nothing refers to, the instructions that only give such a name, and the keys without a value. */
export function tidy(abilities: readonly Ability[]): readonly Ability[] {
  let used: readonly string[] | undefined;
  function isIdle(name: unknown): boolean {
    if (typeof name !== 'string' || !name.startsWith('#')) return false;
    used ??= namesUsedIn(abilities);
    return !used.includes(name);
  }
  let hasDropped = false;

  function tidied(tree: unknown): unknown {
    if (typeof tree !== 'object' || tree === null) return tree;
    if (Array.isArray(tree)) {
      const kept = tree.filter(
        (each: Effect) => !((each?.kind === 'remember' || each?.kind === 'note') && isIdle(each.as)),
      );
      hasDropped ||= kept.length < tree.length;
      return kept.map(tidied);
    }
    const node: Record<string, unknown> = {};
    for (const key in tree) {
      const value = (tree as Node)[key];
      const isSpare = key === 'as' && isIdle(value) && 'kind' in tree && !NAMED_ANYWAY.includes((tree as Effect).kind);
      if (value !== undefined && !isSpare) node[key] = tidied(value);
    }
    return node;
  }

  const result = tidied(abilities) as readonly Ability[];
  return hasDropped ? tidy(result) : result;
}

const NAMED_ANYWAY: readonly string[] = [
  'choose',
  'each',
  'note',
  'remember',
  'number',
  'roll',
  'flip',
  'exileUntil',
  'revealUntil',
];
