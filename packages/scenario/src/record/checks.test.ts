import { starterCards as cards } from '@uhrwerk/engine/starter';
import { expect, test } from 'vitest';
import { gallery } from '../gallery.ts';
import { checksOf, playScenario, readScenario, withChecks, writeScenario } from '../index.ts';

const run = (scenario) => playScenario(readScenario(writeScenario(scenario), cards).scenario, cards);

test.each(gallery)('$id passes with every check that it offers', ({ scenario }) => {
  const checks = checksOf(playScenario(scenario, cards));
  expect(checks.length).toBeGreaterThan(20);
  expect(run(withChecks(scenario, checks)).failure).toBeNull();
});

const bolt = {
  players: [{ name: 'Ana', hand: ['Lightning Bolt'], battlefield: ['Mountain'] }, { name: 'Ben' }],
  script: [{ cast: 'Lightning Bolt', targets: ['Ben'] }, { resolve: 'all' }],
};
const offered = checksOf(playScenario(bolt, cards));

test('what the script has brought about is news', () => {
  const news = offered.filter(({ isNews, keys }) => isNews && keys[0] !== 'priority');
  expect(withChecks(bolt, news).script).toEqual([
    { cast: 'Lightning Bolt', targets: ['Ben'], cost: '{R}' },
    { resolve: 'all' },
    {
      expect: {
        hand: { Ana: [] },
        graveyard: { Ana: ['Lightning Bolt'] },
        life: { Ben: 17 },
        card: { Mountain: { tapped: true } },
      },
    },
  ]);
});

test.each([
  ['life,Ben', 16, { expected: 16, actual: 17 }],
  ['cost', '{1}{R}', { expected: '{1}{R}', actual: '{R}' }],
  ['rejected', true, { kind: 'notRefused' }],
])('with %s corrected, the test fails', (keys, value, failure) => {
  const check = offered.find((each) => each.keys.join() === keys);
  expect(run(withChecks(bolt, [{ ...check, value }])).failure).toMatchObject(failure);
});
