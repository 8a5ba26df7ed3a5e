import { expect, test } from 'vitest';
import { at, card, duel, having } from '../../test/cards.ts';

const BEARS = 'Grizzly Bears';
const well = (...lines) => card('Well - Land', ...lines);
const poor = (ana, ben) => duel({ pool: '', ...ana }, ben);

test.each([
  ['Add {G} for each creature you control.', 'GG'],
  ['Add two mana of any one color.', 'WW'],
  ['Add X mana in any combination of {R} and/or {G}, where X is the number of creatures you control.', 'RR'],
  ['Add one mana of the chosen color.', 'B'],
  ['Add one mana of any color that a land an opponent controls could produce.', 'U'],
  ['Add one mana of any color among creatures you control.', 'G'],
  ['Add one mana of any color in your commander’s color identity.', 'R'],
])('{T}: %s', (text, pool) => {
  const battlefield = [{ card: well(`{T}: ${text}`), chosen: { color: 'B' } }, BEARS, 'Memnite'];
  const game = poor({ battlefield, command: [{ card: 'Hill Giant', timesCast: 0 }] }, having('Island', 'Wastes'));
  expect(game.activate('Well').pool('Ana')).toBe(pool);
});

test('a payment finds a combination of colours', () => {
  const game = poor({ hand: ['Abzan Charm'], ...having(well('{T}: Add three mana in any combination of colors.')) });
  expect(game.play('Abzan Charm', { modes: [1] }).cards('Ana', 'hand')).toHaveLength(2);
});

test.each([
  ['Spend this mana only to cast a creature spell.', [true, false, false]],
  ['Spend this mana only to cast artifact spells or activate abilities of artifacts.', [false, true, true]],
  ['This mana can’t be spent to cast nonartifact spells.', [false, true, true]],
  ['Spend this mana only to activate abilities.', [false, false, true]],
])('%s', (rider, expected) => {
  const setup = {
    hand: [BEARS, 'Mind Stone'],
    ...having(well(`{T}: Add {G}{G}. ${rider}`), 'Bonesplitter', 'Memnite'),
  };
  const works = (act) => {
    try {
      return Boolean(act(poor(setup)));
    } catch {
      return false;
    }
  };
  const acts = [(game) => game.cast(BEARS), (game) => game.cast('Mind Stone'), (game) => game.activate('Bonesplitter')];
  expect(acts.map(works)).toEqual(expected);
});

test('mana may protect the spell that it pays for, or trigger', () => {
  well('{T}: Add {G}{G}. Spend this mana only to cast a creature spell, and that spell can’t be countered.');
  const game = poor({ hand: [BEARS], ...having('Well') }, { hand: ['Counterspell'] });
  expect(game.cast(BEARS).play('Counterspell', at(BEARS)).battlefield()).toContain(BEARS);
  well('{T}: Add {G}. When that mana is spent to cast a Bear spell, draw a card.');
  expect(
    poor({ hand: [BEARS], ...having('Well', 'Forest') })
      .play(BEARS)
      .cards('Ana', 'hand'),
  ).toEqual(['Wastes']);
});

test('counters that are removed become mana', () => {
  well('{T}, Remove any number of storage counters from this land: Add {G} for each storage counter removed this way.');
  expect(
    poor(having({ card: 'Well', counters: { storage: 3 } }))
      .activate('Well', { x: 2 })
      .pool('Ana'),
  ).toBe('GG');
});

test('mana may be spent as though it had any colour', () => {
  well('You may spend mana as though it were mana of any color to cast creature spells.');
  const game = duel({ hand: [BEARS, 'Shock'], ...having('Well'), pool: '{U}{U}' });
  expect(() => game.cast('Shock', at('Ben'))).toThrow('notEnoughMana');
  expect(game.play(BEARS).battlefield()).toContain(BEARS);
});

test('a payment plans with what a mana ability costs now', () => {
  const toll = card('Toll {1} Enchantment', 'Activated abilities of creatures cost {1} more to activate.');
  const druid = card('Druid {G} Creature — Elf 1/1', '{T}: Add {G}{G}.');
  expect(() => poor({ hand: [BEARS], ...having(toll, druid, 'Wastes') }).cast(BEARS)).not.toThrow();
  expect(() => poor({ hand: [BEARS], ...having(toll, druid) }).cast(BEARS)).toThrow();

  const aid = card('Aid {1} Enchantment', 'Activated abilities of lands you control cost {1} less to activate.');
  const filter = well('{1}, {T}: Add {G}{G}.');
  expect(() => poor({ hand: [BEARS], ...having(aid, filter) }).cast(BEARS)).not.toThrow();
  expect(() => poor({ hand: [BEARS], ...having(filter) }).cast(BEARS)).toThrow();
});
