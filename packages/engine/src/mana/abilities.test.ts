import { expect, it } from 'vitest';
import { holding } from '../../test/mana-sources.ts';
import {
  activated,
  addMana,
  anyTarget,
  draw,
  enters,
  gainLife,
  loyalty,
  tapSelf,
  target,
  when,
} from '../cards/index.ts';
import { isManaAbility, manaAbilitiesOf } from './abilities.ts';

const add = addMana('{G}');
const fromTop = { kind: 'move', what: { kind: 'top', count: 1, of: 'you' }, to: 'exile' };

it.each([
  ['adds mana', true, activated([tapSelf], add)],
  ['does more besides', true, activated([tapSelf], add, gainLife(1))],
  ['could add mana', true, activated([tapSelf], { kind: 'may', yes: [add] })],
  ['scries', true, activated([tapSelf], add, { kind: 'scry', player: 'you', count: 1 })],
  ['triggers from a mana ability', true, when({ type: 'tappedForMana' }, add)],
  ['adds none', false, activated([tapSelf], gainLife(1))],
  ['targets', false, activated([tapSelf], target(anyTarget), add)],
  ['is a loyalty ability', false, loyalty(1, add)],
  ['draws', false, activated([tapSelf], add, draw(1))],
  ['mills as a cost', false, activated([{ kind: 'mill', count: 1 }], add)],
  ['exiles from a library', false, activated([tapSelf], add, fromTop)],
  ['triggers from anything else', false, when(enters('self'), add)],
])('an ability that %s: %s (605.1)', (_, expected, ability) => {
  expect(isManaAbility(ability)).toBe(expected);
});

it('lists the mana abilities that can be activated now', () => {
  const battlefield = ['Tower', 'Painland', { card: 'Forest', tapped: true }, { card: 'Elf', summoningSick: true }];
  const { match, nameOf } = holding('{0}', battlefield, { hand: ['Guide', 'Island'] });
  const listed = manaAbilitiesOf(match.table(), 0).map(({ source, ability }) => `${nameOf(source)} ${ability}`);
  expect(listed).toEqual(['Tower 0', 'Painland 0', 'Painland 1', 'Guide 0']);
});
