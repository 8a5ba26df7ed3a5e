import { Document, isPair, isScalar, visit } from 'yaml';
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

/** The text of a scenario file, laid out as a person would write it. */
export function writeScenario(scenario: Scenario): string {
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
  return document.toString({ lineWidth: 120, flowCollectionPadding: false });
}
