import { describe, expect, test } from 'vitest';
import { defaultInput } from '../bots/index.ts';
import {
  all,
  always,
  cant,
  cardSource,
  create,
  creature,
  defineCard,
  defineToken,
  destroy,
  dies,
  enters,
  gainLife,
  gainsLife,
  loseLife,
  may,
  numberOf,
  spell,
  when,
} from '../cards/index.ts';
import { createGame, LIMITS, playerAt } from '../index.ts';

const germ = defineToken({ type: 'Creature — Germ', size: [0, 0] });
const bee = defineToken({ type: 'Creature — Insect', size: [1, 1] });

/** Ana has a permanent with these abilities and casts a spell. Everybody then does what is suggested. */
function play(abilities, effect, { shortcuts = true, inputs = 500, answer = defaultInput } = {}) {
  const cards = cardSource([
    defineCard({ name: 'Engine', type: 'Enchantment', abilities }),
    defineCard({ name: 'Spark', type: 'Sorcery', cost: '{0}', abilities: [spell(effect)] }),
  ]);
  const players = [
    { name: 'Ana', hand: ['Spark'], battlefield: ['Engine'] },
    { name: 'Ben', life: 100 },
  ];
  const match = createGame({ players }, { cards, shortcuts });
  match.send({ type: 'cast', card: playerAt(match.table(), 0).hand[0] });
  for (let sent = 0; sent < inputs && match.question; sent++) match.send(answer(match.question));
  return match.state;
}

describe.each([true, false])('with shortcuts %s', (shortcuts) => {
  test('a token that dies and is made again is a draw', () => {
    const { result } = play([when(dies(all(creature)), create(1, germ))], create(1, germ), { shortcuts });
    expect(result).toEqual({ winners: [], rule: '104.4b' });
  });

  test('so is a loop of two triggers', () => {
    const abilities = [when(enters(all(creature)), destroy(all(creature))), when(dies(all(creature)), create(1, bee))];
    expect(play(abilities, create(1, bee), { shortcuts }).result).toEqual({ winners: [], rule: '104.4b' });
  });

  test('a long chain that gets somewhere is played out', () => {
    const drain = when(gainsLife('you'), loseLife(1, 'opponents'), gainLife(1));
    const { result, seats } = play([drain], gainLife(1), { shortcuts });
    expect(result.winners).toEqual([0]);
    expect(seats.map(({ life }) => life)).toEqual([121, 0]);
  });

  test('a loop with a "may" in it goes on', () => {
    const answer = (question) => (question.kind === 'may' ? { type: 'answer', value: true } : defaultInput(question));
    const abilities = [when(dies(all(creature)), may(create(1, germ)))];
    const { result, stack } = play(abilities, create(1, germ), { shortcuts, answer, inputs: 200 });
    expect(result).toBeNull();
    expect(stack).toHaveLength(1);
  });
});

test('turns in which nothing can ever happen are a draw', () => {
  expect(play([always(cant('players', 'lose'))], gainLife(1)).result).toEqual({ winners: [], rule: '104.4b' });
});

describe('a runaway stops the game at a limit', () => {
  test('of rounds', () => {
    const { result, seats } = play([when(gainsLife('you'), gainLife(1))], gainLife(1));
    expect(result).toEqual({ winners: [], rule: '', limit: 'chain' });
    expect(seats[0].life).toBeGreaterThan(LIMITS.chain);
  });

  test('of objects, before they are made', () => {
    const { result, battlefield } = play([], create(999_999_999, bee));
    expect(result.limit).toBe('objects');
    expect(battlefield).toHaveLength(1);
  });

  test('of triggers', () => {
    const doubling = when(enters(all(creature)), create(numberOf(all(creature)), bee));
    expect(play([doubling], create(1, bee)).result.limit).toBe('triggers');
  });

  test('of amounts', () => {
    expect(play([], gainLife(LIMITS.amount + 1)).result.limit).toBe('amount');
  });
});
