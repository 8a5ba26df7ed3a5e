import { expect, test } from 'vitest';
import { Arena, fighter } from '../../test/arena.ts';
import { defaultInput } from '../bots/bot.ts';
import { all, creature, gets, modify, spell, target, theTarget, until } from '../cards/index.ts';
import { characteristicsOf } from '../index.ts';

test("a lasting effect from a builder's earlier life stays on the others' permanents", () => {
  const abilities = [spell(target(all(creature)), until('forever', modify(theTarget, gets(2, 2))))];
  const gift = { name: 'Gift', type: 'Instant', cost: '{0}', abilities };
  const arena = new Arena([{ hand: [gift] }, [fighter('Squire', 1, 1)], []], { name: 'endless', variant: 'timed' });
  const { match } = arena.cast('Gift', 'Squire');
  match.send({ type: 'concede', player: 0 });
  while (match.state.turn.kind !== 'buildUp') match.send(defaultInput(match.question));
  expect(characteristicsOf(match.table(), arena.id('Squire')).toughness).toBe(3);
});
