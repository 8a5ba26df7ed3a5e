import { Document, isMap, isNode, isPair, isScalar, isSeq, parseDocument, stringify, visit } from 'yaml';
import { isSame } from './run/decode.ts';
import { FORMAT_VERSION, type Scenario } from './scenario.ts';

/** How deep a value of these keys stays in block style: a line for each player's key and each entry's. */
const BLOCK_DEPTH: Readonly<Record<string, number>> = {
  players: 2,
  script: 2,
  predict: 1,
  de: 2,
  timeline: 4,
  cards: 1,
};

const LAYOUT = { lineWidth: 120, flowCollectionPadding: false };

/** The text of a scenario file, laid out as a person would write it. */
export const writeScenario = (scenario: Scenario): string => laidOut(scenario).toString(LAYOUT);

function laidOut(scenario: Scenario): Document {
  const document = new Document({ version: FORMAT_VERSION, ...scenario }, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, ancestors) {
      const keys = ancestors.filter(isPair).map(({ key }) => (isScalar(key) ? String(key.value) : ''));
      const depth = ancestors.filter((ancestor) => !isPair(ancestor)).length - 1;
      const isExpectation = depth === 3 && keys[1] === 'expect';
      const isBrief = keys[0] === 'timeline' && keys[1] !== 'branches' && depth > 1;
      node.flow = isBrief || (depth > (BLOCK_DEPTH[keys[0] ?? ''] ?? 0) && !isExpectation);
    },
  });
  return document;
}

/** The text with the changes from `before` to `after`. Its comments and its layout stay where they can. */
export function rewriteScenario(text: string, before: Scenario, after: Scenario): string {
  const document = parseDocument(text);
  // A change to an anchor would also change its aliases.
  let hasAliases = false;
  visit(document, {
    Alias() {
      hasAliases = true;
    },
  });
  if (hasAliases || !isMap(document.contents) || document.contents.flow) return writeScenario(after);
  patch(document.contents, laidOut(after).contents, before, after);
  return document.toString(LAYOUT);
}

/** `fresh` is the node that `after` has in a text written anew. */
function patch(node: unknown, fresh: unknown, before: unknown, after: unknown): unknown {
  if (isSame(before, after)) return node;
  if (isMap(node) && isMap(fresh)) {
    const [was, is] = [before, after] as [Record<string, unknown>, Record<string, unknown>];
    node.items = fresh.items.flatMap((pair) => {
      const key = String(pair.key);
      const kept = node.items.find((other) => String(other.key) === key);
      if (kept) kept.value = patch(kept.value, pair.value, was[key], is[key]);
      return key in is ? [kept ?? pair] : [];
    });
    return node;
  }
  if (isSeq(node) && isSeq(fresh)) {
    const [was, is] = [before, after] as [unknown[], unknown[]];
    const kept = new Map(was.map((item, index) => [item, node.items[index]]));
    node.items = is.map((item, index) => {
      if (was.length === is.length) return patch(node.items[index], fresh.items[index], was[index], item);
      const same = kept.get(item);
      kept.delete(item);
      return same ?? fresh.items[index];
    });
    return node;
  }
  if (isNode(node) && isNode(fresh)) Object.assign(fresh, { comment: node.comment, commentBefore: node.commentBefore });
  return fresh;
}

/** One value, on one line. */
export const writeValue = (value: unknown): string =>
  stringify(value ?? null, { ...LAYOUT, collectionStyle: 'flow', lineWidth: 0, aliasDuplicateObjects: false }).trim();
