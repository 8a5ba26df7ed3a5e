/** Meanings are plain JSON. These look into them, whatever their type. */

export type Node = Readonly<Record<string, unknown>>;

const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null;

/** Whether the tree, or any object within it, passes the test. */
export function hasNode(tree: unknown, test: (node: Node) => boolean): boolean {
  if (!isNode(tree)) return false;
  if (Array.isArray(tree)) return tree.some((child) => hasNode(child, test));
  if (test(tree)) return true;
  for (const key in tree) if (typeof tree[key] === 'object' && hasNode(tree[key], test)) return true;
  return false;
}

/** Whether this very word or object is in the tree. */
export function contains(tree: unknown, part: unknown): boolean {
  if (tree === part) return true;
  if (!isNode(tree)) return false;
  if (Array.isArray(tree)) return tree.some((child) => contains(child, part));
  for (const key in tree) if (contains(tree[key], part)) return true;
  return false;
}

/** The same for one that is written alike. */
export const containsLike = (tree: unknown, part: unknown): boolean =>
  isNode(part) ? hasNode(tree, (node) => node.kind === part.kind && isSame(node, part)) : contains(tree, part);

export function nodesIn(tree: unknown, test: (node: Node) => boolean): Node[] {
  const nodes: Node[] = [];
  hasNode(tree, (node) => test(node) && nodes.push(node) < 0);
  return nodes;
}

/** Puts what `change` gives in the place of a value. Where it gives nothing, it looks further in. */
export function rewritten<Tree>(tree: Tree, change: (value: unknown) => unknown): Tree {
  const changed = change(tree);
  if (changed !== undefined) return changed as Tree;
  if (!isNode(tree)) return tree;
  const entries = Object.entries(tree).map(([key, value]) => [key, rewritten(value, change)] as const);
  if (entries.every(([key, value]) => value === tree[key])) return tree;
  return (Array.isArray(tree) ? entries.map(([, value]) => value) : Object.fromEntries(entries)) as Tree;
}

export const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

const isUse = ({ kind }: Node): boolean => kind === 'bound' || kind === 'noted';

/** The names that the tree looks up. */
export const namesUsedIn = (tree: unknown): string[] => nodesIn(tree, isUse).map(({ name }) => name as string);

/** The names that the tree gives a value. */
export const namesGivenIn = (tree: unknown): string[] =>
  nodesIn(tree, ({ as }) => typeof as === 'string').flatMap(
    ({ as, found }) => (found ? [as, found] : [as]) as string[],
  );

export const usesName = (tree: unknown, name: string): boolean =>
  hasNode(tree, (node) => node.name === name && isUse(node));

/** Whether `later` looks up a name that `earlier` gives. */
export const dependsOn = (later: unknown, earlier: unknown): boolean =>
  namesGivenIn(earlier).some((name) => usesName(later, name));

/** Puts `value` wherever the name is looked up. */
export const substituted = <Tree>(tree: Tree, name: string, value: unknown): Tree =>
  rewritten(tree, (node) => (isNode(node) && node.name === name && isUse(node) ? value : undefined));
