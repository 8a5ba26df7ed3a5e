import type { Face } from '@uhrwerk/engine/cards';

type Node = Record<string, unknown>;

/** Keys that their place makes plain. */
const PLAIN = new Set(
  'body effect effects changes filter of what type subtype supertype status keyword amount count counter condition conditions abilities on cost costs mana among token targets until power toughness script ability action event rewrite'.split(
    ' ',
  ),
);

const fields = (node: Node): string =>
  Object.entries(node)
    .filter(([key, value]) => key !== 'kind' && !(value === 'you' && (key === 'player' || key === 'by') && node.kind))
    .map(([key, value]) => (value === true ? key : PLAIN.has(key) ? shorthand(value) : `${key}:${shorthand(value)}`))
    .join(' ');

function face({ name, power, toughness, colors, types, abilities }: Face): string {
  const isPredefined = power === null && !name.includes(' ');
  return isPredefined ? name : `<${name} ${power}/${toughness} ${colors.join('')} ${types} ${shorthand(abilities)}>`;
}

/** The card vocabulary, short enough to read by the hundred: `t0` is a target, `#1` a name, and `{…}` a filter. */
export function shorthand(value: unknown): string {
  if (Array.isArray(value)) return value.length === 1 ? shorthand(value[0]) : `[${value.map(shorthand).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  const node = value as Node;
  if ('manaCost' in node && 'types' in node) return face(value as Face);
  if (node.kind === 'target' && 'index' in node) return `t${node.index}`;
  if (node.kind === 'bound' || node.kind === 'noted') return String(node.name);
  if (node.kind === 'all' || node.kind === 'keyword' || node.kind === 'mana') return fields(node);
  if (node.kind) return `${node.kind}(${fields(node)})`;
  return Object.keys(node).length === 1 && ('effects' in node || 'among' in node) ? fields(node) : `{${fields(node)}}`;
}
