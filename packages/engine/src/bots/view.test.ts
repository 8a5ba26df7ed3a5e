import { expect, test } from 'vitest';
import { Arena } from '../../test/arena.ts';
import { all } from '../cards/index.ts';
import { view } from './index.ts';

const table = () =>
  new Arena([
    { hand: ['Rampant Growth'], battlefield: ['Forest', 'Island'], library: ['Plains', 'Murder'] },
    {
      hand: ['Shock'],
      graveyard: ['Memnite'],
      battlefield: [{ card: 'Craw Wurm', faceDown: true }],
      exile: [{ card: 'Blaze', faceDown: true }],
    },
  ]);

test('a player sees their own hand and what is public, and counts the rest', () => {
  const seen = view(table().match.table(), 0);
  const names = (zone, player) => seen.cards(zone, player).map(({ face }) => face.name);
  expect([names('hand', 0), names('graveyard', 1)]).toEqual([['Rampant Growth'], ['Memnite']]);
  expect([names('hand', 1), names('library', 0), names('exile', 1)]).toEqual([[], [], []]);
  expect([seen.count('hand', 1), seen.count('library', 0)]).toEqual([1, 2]);
});

test('nothing hidden can be reached by its id, by a search or through the table', () => {
  const game = table();
  const seen = view(game.match.table(), 0);
  const everything = game.match.state.objects.map(({ id }) => [seen.object(id), seen.activatedAbilities(id)]);
  expect(JSON.stringify([seen, seen.table, seen.permanents(), everything])).not.toMatch(
    /Shock|Murder|Craw Wurm|Blaze|random/,
  );
  expect(seen.select({ kind: 'top', count: 1, of: 'you' }, game.id('Forest'))).toEqual([]);
  expect(seen.select(all({ zone: 'hand' }), game.id('Forest'))).toEqual([game.id('Rampant Growth')]);
  expect(view(game.match.table(), 1).object(game.id('Craw Wurm')).card.name).toBe('Craw Wurm');
});

test('a search shows its cards to the searcher alone', () => {
  const game = table();
  game.match.send({ type: 'cast', card: game.id('Rampant Growth') });
  game.until('cards');
  expect(view(game.match.table(), 0).object(game.id('Plains')).face.name).toBe('Plains');
  expect(view(game.match.table(), 1).object(game.id('Plains'))).toBeNull();
});
