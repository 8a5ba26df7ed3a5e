import { expect, test } from 'vitest';
import { Arena, fighter } from '../../test/arena.ts';
import {
  activated,
  addMana,
  all,
  asLongAs,
  chooseOne,
  creature,
  destroy,
  exists,
  flying,
  has,
  modify,
  not,
  script,
  spell,
  target,
  theTarget,
  withKeyword,
  withManaValue,
} from '../cards/index.ts';

const castsOffered = ({ match }) => match.question.options.filter(({ action }) => action.type === 'cast');

test('a spell is offered if it has a target only once it has left the hand', () => {
  const handIsEmpty = not(exists(all({ zone: 'hand', owner: 'you' })));
  const hermit = fighter('Hermit', 1, 1, asLongAs(handIsEmpty, modify('self', has(flying))));
  const abilities = [spell(target(all(creature, withKeyword('flying'))), destroy(theTarget))];
  const hand = [{ name: 'Net', type: 'Instant', cost: '{0}', abilities }];
  expect(castsOffered(new Arena([{ battlefield: [hermit], hand }, []]))).toHaveLength(1);
});

test('a mode can be chosen if it has a target for some X (601.2b)', () => {
  const upToX = script(target(all(creature, withManaValue({ atMost: 'x' }))), destroy(theTarget));
  const ofFliers = script(target(all(withKeyword('flying'))), destroy(theTarget));
  const hand = [{ name: 'Verdict', type: 'Sorcery', cost: '{X}', abilities: [chooseOne(ofFliers, upToX)] }];
  const arena = new Arena([{ battlefield: ['Forest', 'Forest'], hand }, ['Grizzly Bears']]);
  expect(arena.match.send(castsOffered(arena)[0].action).refusal).toBeNull();
  expect(arena.match.question).toMatchObject({ kind: 'x', suggested: 2 });
  expect(arena.answer(2)).toBeNull();
  expect(arena.match.state.stack).toHaveLength(1);
});

test('a mana ability with a limit pays as often as it may still be activated', () => {
  const well = fighter('Well', 0, 1, { ...activated([], addMana('{G}')), timesPerTurn: 3 });
  const costing = (name, cost) => ({ name, type: 'Instant', cost, abilities: [spell()] });
  const hand = [costing('First', '{2}'), costing('Second', '{2}'), costing('Third', '{1}')];
  const arena = new Arena([{ battlefield: [well], hand }, []]).cast('First', '');
  expect(castsOffered(arena).map(({ action }) => action.card)).toEqual([arena.id('Third')]);
});

test('a spell is not offered if its only target has protection from spells', () => {
  const titan = fighter('Titan', 9, 9, { kind: 'protection', from: { status: 'spell' } });
  const hand = [
    { name: 'Slay', type: 'Instant', cost: '{0}', abilities: [spell(target(all(creature)), destroy(theTarget))] },
  ];
  expect(castsOffered(new Arena([{ hand }, [titan]]))).toEqual([]);
});
