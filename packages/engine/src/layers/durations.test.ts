import { expect, test } from 'vitest';
import { Arena, fighter } from '../../test/arena.ts';
import { defaultInput } from '../bots/bot.ts';
import { activated, gets, is, modify, tapSelf, until } from '../cards/index.ts';
import { characteristicsOf } from '../index.ts';

test('"for as long as it remains tapped" is over once it has untapped (611.2b)', () => {
  const brace = activated([tapSelf], until({ while: is('self', { status: 'tapped' }) }, modify('self', gets(0, 2))));
  const arena = new Arena([[fighter('Turtle', 0, 1, brace)], []]);
  const { match } = arena;
  const activate = () => match.send({ type: 'activate', card: arena.id('Turtle') });
  const toughness = () => characteristicsOf(match.table(), arena.id('Turtle')).toughness;
  activate();
  while (match.state.turn.number < 2) match.send(defaultInput(match.question));
  expect(toughness()).toBe(3);

  while (match.state.turn.number < 3) match.send(defaultInput(match.question));
  activate();
  expect(toughness()).toBe(1);
});
