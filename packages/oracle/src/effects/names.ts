import type { Effects } from '@uhrwerk/engine/cards';
import { type Context, type Node, namesGivenIn, namesUsedIn, usesName } from '../language/index.ts';
import { withoutIdle } from './sequels.ts';

const isUse = ({ kind }: Node): boolean => kind === 'bound' || kind === 'noted';

/** What an instruction says of its own result, or of each round, comes after its name. */
const KNOW_THEIR_NAME = new Set(['together', 'effects', 'no']);

/** No instruction may look up a name that only a later one gives, and no target one that any of them gives. */
export function checkNames(effects: Effects, context: Context): void {
  const given = new Set<string>();
  const early = new Set<string>();
  const ended = new Set<string>();

  function visit(tree: unknown): void {
    if (typeof tree !== 'object' || tree === null) return;
    if (Array.isArray(tree)) {
      for (const each of tree) visit(each);
      return;
    }
    const node = tree as Node;
    if (isUse(node) && !given.has(node.name as string)) early.add(node.name as string);
    if (
      node.yes &&
      node.no &&
      namesGivenIn(node.yes).some(
        (name) => usesName(withoutIdle(node.no as Effects), name) && !namesGivenIn(node.no).includes(name),
      )
    )
      context.refuse('a name of the other branch');
    // If nothing happens to the others, "those cards" may be all that were revealed.
    if (node.kind === 'revealUntil' && node.count && !usesName(withoutIdle(effects), node.as as string))
      context.refuse('which of the revealed cards');
    const isNaming = typeof node.as === 'string';
    for (const key in node) if (!isNaming || !KNOW_THEIR_NAME.has(key)) visit(node[key]);
    if (!isNaming) return;
    for (const name of [node.as, node.found]) if (typeof name === 'string') given.add(name);
    for (const key of KNOW_THEIR_NAME) visit(node[key]);
    if (node.kind === 'each' && given.delete(node.as as string)) ended.add(node.as as string);
  }

  visit(effects);
  if ([...given.union(ended).intersection(early)].some((name) => name.startsWith('#')))
    context.refuse('a name where it has no value');
  if (namesUsedIn(context.targets).some((name) => given.has(name)))
    context.refuse('a target that depends on the resolution');
}
