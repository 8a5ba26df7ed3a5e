import { starterCards as cards } from '@uhrwerk/engine/starter';
import { playScenario } from '@uhrwerk/scenario/run';
import { expect, test } from 'vitest';
import { added, BLANK, changed, moved, removed } from './entries.ts';
import { withEnoughLands } from './lands.ts';
import { attached, renamed, withoutLooseEnds } from './references.ts';
import { withCreatureToken } from './tokens.ts';

const duel = (ana, ben = {}) => ({
  players: [
    { name: 'Ana', ...ana },
    { name: 'Ben', ...ben },
  ],
});
const permanent = (seat, index) => ({ seat, zone: 'battlefield', index });
const failureOf = (scenario, script) => playScenario({ ...scenario, script }, cards).failure;

test('enough lands pay for a whole hand with its kickers, X and taxes, and a second tap adds none', () => {
  const hand = ['Burst Lightning', 'Blaze', 'Dismember', 'Boros Recruit', 'Memnite'];
  const scenario = withEnoughLands(duel({ hand, battlefield: ['Swamp'] }, { battlefield: ['Trinisphere'] }), cards);
  const casts = [
    { cast: 'Boros Recruit', symbols: ['R'], mana: ['Mountain', 'Mountain', 'Mountain'] },
    { cast: 'Dismember', symbols: ['B', 'B'], targets: ['Boros Recruit'] },
    { cast: 'Burst Lightning', with: ['kicker'], targets: ['Ben'] },
    { cast: 'Blaze', x: 3, targets: ['Ben'] },
    { cast: 'Memnite' },
  ];
  expect(
    failureOf(
      scenario,
      casts.flatMap((cast) => [cast, { resolve: 'all' }]),
    ),
  ).toBeNull();
  expect(scenario.players[1].battlefield).toEqual(['Trinisphere']);
  expect(withEnoughLands(scenario, cards)).toEqual(scenario);
});

test('namesakes pile up, but keep their status and a library’s order', () => {
  const island = { card: 'Island', count: 1 };
  const tapped = { card: 'Island', tapped: true };
  let scenario = duel({ battlefield: ['Island', tapped], library: ['Island', 'Shock'] });
  for (const zone of ['battlefield', 'library']) scenario = added(scenario, { seat: 0, zone }, island);
  expect(scenario).toEqual(duel({ battlefield: ['2 Island', tapped], library: ['Island', 'Shock', 'Island'] }));
  expect(changed(scenario, permanent(0, 1), { tapped: false }).players[0].battlefield).toEqual(['2 Island', 'Island']);
  expect(moved(scenario, permanent(0, 1), { seat: 1, zone: 'hand' }).players[1].hand).toEqual(['Island']);
});

test('an attachment goes to the very host that was chosen, and comes off when that is removed', () => {
  const before = duel({ battlefield: ['Grizzly Bears', 'Bonesplitter'] }, { battlefield: ['2 Grizzly Bears'] });
  const scenario = attached(before, permanent(0, 1), permanent(1, 0), cards);
  const sizes = { host1: { pt: '4/2', controller: 'Ben' }, 'Grizzly Bears': { pt: '2/2' } };
  expect(failureOf(scenario, [{ expect: { card: sizes } }])).toBeNull();
  expect(withoutLooseEnds(removed(scenario, permanent(1, 0)), cards).players[0]).toEqual(before.players[0]);
});

test('a new name reaches the script', () => {
  const script = [{ cast: 'Shock', targets: ['Ben'] }, { resolve: 'all' }, { expect: { life: { Ben: 18 } } }];
  const scenario = renamed({ ...duel({ hand: ['Shock'], battlefield: ['Mountain'] }), script }, 'Ben', 'Gül');
  expect(JSON.stringify(scenario)).not.toContain('Ben');
  expect(playScenario(scenario, cards).failure).toBeNull();
});

test('tokens of one type and different sizes get different names, and equal ones pile up', () => {
  const goblin = (power) => ({ subtype: 'Goblin', color: 'R', power, toughness: 1, text: '' });
  const scenario = [2, 3, 2].reduce((built, power) => withCreatureToken(built, 0, goblin(power), cards), BLANK);
  expect(scenario.players[0].battlefield.map(({ card }) => card)).toEqual(['2 Goblin Token', 'Goblin Token 2']);
  expect(scenario.cards.map(({ power }) => power)).toEqual([2, 3]);
});
