import { expect, test } from 'vitest';
import { readScenario } from './read/read.ts';
import { rewriteScenario } from './write.ts';

function rewritten(text, change) {
  const { scenario } = readScenario(text);
  const after = { ...scenario, players: change(scenario.players) };
  const result = rewriteScenario(text, scenario, after);
  expect(readScenario(result).scenario).toMatchObject(after);
  return result;
}

test('a rewritten text keeps its comments, its layout and its rule numbers', () => {
  const text = `# From round 3
rules: [702.20]
players:
  - name: Ana # asks
    life: 7 # low
    hand:
      - Shock # the spell
  - name: Ben
`;
  const change = ([ana, ben]) => [
    { ...ana, life: 6, hand: [...ana.hand, 'Blaze'] },
    { ...ben, battlefield: ['Thalia, Guardian of Thraben'] },
  ];
  expect(rewritten(text, change)).toBe(
    `${text.replace('7 #', '6 #').replace('spell\n', 'spell\n      - Blaze\n')}    battlefield: ["Thalia, Guardian of Thraben"]\n`,
  );
});

test('a change to an anchored list leaves its alias as it was', () => {
  const text = 'players:\n  - {name: Ana, hand: &hand [Shock]}\n  - {name: Ben, hand: *hand}\n';
  expect(rewritten(text, ([ana, ben]) => [{ ...ana, hand: ['Blaze'] }, ben])).toContain('hand: [Shock]');
});
