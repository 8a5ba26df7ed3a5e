import { expect, test } from 'vitest';
import { checkInvariants, defaultInput } from '../bots/index.ts';
import { beginningOf, gainLife, when } from '../cards/index.ts';
import { createGame } from '../index.ts';
import { starterCards } from '../starter/index.ts';

test('a house rule holds once for each player, also after a re-entry and for a latecomer', () => {
  const seat = (name) => ({ name, library: Array(40).fill('Wastes') });
  const houseRules = [{ name: 'Tea', abilities: [when(beginningOf('upkeep', 'you'), gainLife(1))] }];
  const setup = { format: { name: 'endless' }, players: ['Ana', 'Ben', 'Cem'].map(seat), houseRules };
  const match = createGame(setup, { cards: starterCards, shortcuts: false });
  const playUpTo = (turn) => {
    while (match.state.turn.number < turn) {
      const before = match.save();
      match.send(defaultInput(match.question));
      expect(checkInvariants(match, before)).toEqual([]);
    }
    return match.state.seats.map(({ life }) => life);
  };
  match.send({ type: 'concede', player: 1 });
  match.send({ type: 'join', player: seat('Dia'), after: 2 });

  const before = playUpTo(20);
  expect(playUpTo(24)).toEqual(before.map((life) => life + 1));
});
