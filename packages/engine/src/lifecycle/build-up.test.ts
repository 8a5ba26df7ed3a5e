import { expect, test } from 'vitest';
import { Arena, fighter } from '../../test/arena.ts';
import { defaultInput } from '../bots/bot.ts';
import { all, creature, gets, modify, spell, target, theTarget, until } from '../cards/index.ts';
import { emblemsNamed } from '../effects/emblems.ts';
import { characteristicsOf, playerAt } from '../index.ts';
import { itBecomes } from '../keywords/designations.ts';

function playUntil(match, isThere) {
  while (!isThere(match.state)) match.send(defaultInput(match.question));
}

test("a lasting effect from a builder's earlier life stays on the others' permanents", () => {
  const abilities = [spell(target(all(creature)), until('forever', modify(theTarget, gets(2, 2))))];
  const gift = { name: 'Gift', type: 'Instant', cost: '{0}', abilities };
  const arena = new Arena([{ hand: [gift] }, [fighter('Squire', 1, 1)], []], { name: 'endless', variant: 'timed' });
  const { match } = arena.cast('Gift', 'Squire');
  match.send({ type: 'concede', player: 0 });
  playUntil(match, ({ turn }) => turn.kind === 'buildUp');
  expect(characteristicsOf(match.table(), arena.id('Squire')).toughness).toBe(3);
});

const benIsBack = ({ turn, step }) => turn.player === 1 && turn.kind === 'normal' && step === 'main1';

test("a builder's world enchantment meets the others' only in the first full turn", () => {
  const world = (name) => ({ name, type: 'World Enchantment', cost: '{0}' });
  const ben = { hand: [world('New')], library: Array(30).fill('New') };
  const arena = new Arena([[world('Old')], ben, []], { name: 'endless' });
  const { match } = arena;
  match.send({ type: 'concede', player: 1 });
  playUntil(match, ({ turn, step }) => turn.kind === 'buildUp' && step === 'main1');
  match.send({ type: 'cast', card: playerAt(match.table(), 1).hand[0] });
  playUntil(match, ({ turn }) => turn.buildUp === 3);
  expect(arena.object('Old').zone).toBe('battlefield');
  playUntil(match, benIsBack);
  expect(arena.object('Old').zone).toBe('graveyard');
});

test('build-up turns without spells bring no night', () => {
  const dawn = { name: 'Dawn', type: 'Instant', cost: '{0}', abilities: [spell(itBecomes('Day'))] };
  const arena = new Arena([{ hand: [dawn] }, { library: Array(30).fill('Wastes') }, []], { name: 'endless' });
  const { match } = arena;
  match.send({ type: 'concede', player: 1 });
  playUntil(match, ({ turn }) => turn.number > 1 && turn.player === 0);
  arena.cast('Dawn', '');
  playUntil(match, benIsBack);
  expect(emblemsNamed(match.table(), 'Day')).toHaveLength(1);
});
