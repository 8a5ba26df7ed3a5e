import { describe, expect, test } from 'vitest';
import { card, duel, having } from '../../test/cards.ts';

const bear = card('Bear {1}{G} Creature — Bear 2/2');

describe('dungeons (309)', () => {
  const map = card('Chart {1} Artifact', '{1}: Venture into the dungeon.');
  const hero = card('Hero {1} Creature 1/1', "This creature has flying as long as you've completed a dungeon.");

  test('a player goes from room to room, and completes it after the last', () => {
    const game = duel(having(map, hero))
      .use(map, { name: 'Lost Mine of Phandelver' })
      .use(map, { name: 'Goblin Lair' });
    expect([game.use(map, { name: 'Dark Pool' }).lives(), game.has(hero, 'flying')]).toEqual([[21, 19], false]);
    expect([game.use(map).cards('Ana', 'hand').length, game.has(hero, 'flying')]).toEqual([1, true]);
    expect(game.use(map, { name: 'Tomb of Annihilation' }).lives()).toEqual([20, 18]);
  });

  test('the initiative leads into the Undercity, and goes to whoever deals combat damage (726.2)', () => {
    const call = card('Call {1} Sorcery', 'You take the initiative.');
    const game = duel({ hand: [call] }, having(bear)).play(call);
    expect([game.cards('Ana', 'command'), game.cards('Ana', 'hand')]).toEqual([
      ['Initiative', 'Undercity'],
      ['Wastes'],
    ]);
    game.advance('Ben', 'main1').advance('Ben', 'main2', { attackers: [bear] });
    expect([game.cards('Ana', 'command'), game.cards('Ben', 'command')]).toEqual([
      ['Undercity'],
      ['Initiative', 'Undercity'],
    ]);
  });
});

describe('the Ring (701.54)', () => {
  const whisper = card('Whisper {1} Artifact', '{1}: The Ring tempts you.');

  test('only the latest bearer is legendary, and no stronger creature blocks it', () => {
    const game = duel(having(whisper, bear, 'Memnite'), having('Hill Giant'));
    game.use(whisper, { cards: ['Memnite'] }).use(whisper, { cards: [bear] });
    expect([bear, 'Memnite'].map((name) => game.face(name).supertypes)).toEqual([['legendary'], []]);
    expect(() => game.combat([bear], { 'Hill Giant': bear })).toThrow('forbidden');
  });

  test('its abilities add up', () => {
    const game = duel(having(whisper, bear)).use(whisper).use(whisper).use(whisper).use(whisper).combat([bear]);
    expect([game.lives(), game.cards('Ana', 'graveyard')]).toEqual([[20, 15], ['Wastes']]);
  });

  test('a blocker is sacrificed at end of combat', () => {
    const game = duel(having(whisper, bear), having('Wall of Mist')).use(whisper).use(whisper).use(whisper);
    expect(game.combat([bear], { 'Wall of Mist': bear }).cards('Ben', 'graveyard')).toEqual(['Wall of Mist']);
  });
});
