import type { Ability } from '@uhrwerk/engine/cards';
import type { LineReading } from './face.ts';
import { contains, hasNode, type Node, namesGivenIn, namesUsedIn, nodesIn } from './language/index.ts';

const STORED_AS: Readonly<Record<string, string>> = { color: 'color', opponent: 'player', player: 'player' };

/** What the abilities choose and store on their source: a `color`, a `name` or a `player`. */
const choicesIn = (abilities: readonly Ability[]): string[] =>
  nodesIn(abilities, ({ kind }) => kind === 'name').map(({ what }) => STORED_AS[what as string] ?? 'name');

/** Most paragraphs refer to nothing. */
function mayRefer(tree: unknown): boolean {
  if (typeof tree !== 'object' || tree === null)
    return typeof tree === 'string' && (tree[0] === '#' || tree.startsWith('chosen'));
  if (Array.isArray(tree)) return tree.some(mayRefer);
  for (const key in tree) if (key === 'chosen' || mayRefer((tree as Node)[key])) return true;
  return false;
}

function faultIn(own: readonly Ability[], all: readonly Ability[]): string | undefined {
  if (!mayRefer(own)) return undefined;
  const used = namesUsedIn(own).filter((name) => name.startsWith('#'));
  if (used.length > 0 && !new Set(used).isSubsetOf(new Set(namesGivenIn(own)))) return 'a name that nothing gives';
  const needed = nodesIn(own, ({ chosen }) => typeof chosen === 'string').map(({ chosen }: Node) => chosen as string);
  if (contains(own, 'chosenNumber') && !hasNode(all, ({ isKept }) => isKept === true)) needed.push('number');
  if (contains(own, 'chosenPlayer')) needed.push('player');
  if (needed.length > 0 && !new Set(needed).isSubsetOf(new Set(choicesIn(all)))) return 'a choice that nobody makes';
  return undefined;
}

/** The last check on a face: a paragraph that refers to what nothing provides would silently do nothing. */
export function withoutLooseEnds(lines: readonly LineReading[]): readonly LineReading[] {
  const all = lines.flatMap((line) => line.abilities);
  return lines.map((line) => {
    const reason = line.abilities.every(({ keyword, kind }) => keyword && kind !== 'activated')
      ? undefined
      : faultIn(line.abilities, all);
    return reason ? { text: line.text, abilities: [], stop: { words: [], at: 0, reason } } : line;
  });
}
