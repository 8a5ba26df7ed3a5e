import { describe, expect, test } from 'vitest';
import { at, card, duel, having } from '../test/cards.ts';
import { bear, bird, body, ox, resolved, spell } from '../test/spells.ts';

const happened = (game, wanted) => game.state().history.filter(({ type, detail }) => [type, detail].includes(wanted));

describe('a commander', () => {
  const removed = (text, may) => {
    const removal = spell(text);
    return duel({ hand: [removal], command: [bear] })
      .play(bear)
      .play(removal, { ...at(bear), may });
  };

  test.each([
    ['Destroy target creature.', 'graveyard', ['graveyard', 'command']],
    ['Exile target creature.', 'exile', ['exile', 'command']],
    ["Return target creature to its owner's hand.", 'hand', ['command']],
    ["Put target creature on top of its owner's library.", 'library', ['command']],
  ])('may go to the command zone (903.9): %s', (text, zone, path) => {
    const game = removed(text, true);
    const moves = happened(game, 'move').filter(({ result }) => result % 0x10000 === game.object(bear).id % 0x10000);
    expect(moves.map(({ to }) => to)).toEqual(['battlefield', ...path]);
    expect(game.object(bear).memory.timesCast).toBe(1);
    expect(removed(text, false).advance('Ana', 'end', { may: true }).cards('Ana', zone)).toContain(bear);
  });

  test('is one before it is first cast', () => {
    const mana = card('Tower - Land', "{T}: Add one mana of any color in your commander's color identity.");
    expect(
      duel({ pool: '', command: [bear], ...having(mana) })
        .activate(mana)
        .pool('Ana'),
    ).toBe('G');
  });
});

test('an "X artifact creature" keeps its card types and loses its creature types (205.1b)', () => {
  const shrine = card('Shrine {1} Enchantment Creature — Shrine Elf 1/1');
  const text = 'Target creature becomes a Golem artifact creature until end of turn.';
  const { types, subtypes } = resolved(text, at(shrine), having(shrine)).face(shrine);
  expect([types.toSorted(), subtypes.toSorted()]).toEqual([
    ['artifact', 'creature', 'enchantment'],
    ['Golem', 'Shrine'],
  ]);
});

test.each([true, false])('"library and/or graveyard" shuffles only a library that is searched: %s', (may) => {
  const game = resolved(
    'Search your library and/or graveyard for a Bird card and put it into your hand. If you search your library this way, shuffle.',
    { may },
    { graveyard: [bird] },
  );
  expect(game.cards('Ana', 'hand')).toEqual([bird]);
  expect([happened(game, 'shuffle').length, happened(game, 'search').length]).toEqual([Number(may), Number(may)]);
});

test('damage "for the first time" is counted for its source', () => {
  const pinger = body(
    'Pinger',
    '1/1',
    'Elf',
    '{1}: Pinger deals 1 damage to any target.',
    'Whenever Pinger deals damage to a player for the first time each turn, draw a card.',
  );
  expect(duel(having(pinger)).use(pinger, at('Ben')).use(pinger, at('Ana')).cards('Ana', 'hand')).toHaveLength(1);
});

test('a duty to attack binds creatures that come later, unless it is of "those creatures" (611.2c)', () => {
  const hasty = body('Runner', '2/2', 'Elf', 'Haste');
  const staysHome = (text) => () =>
    resolved(text, {}, { hand: [hasty] })
      .play(hasty)
      .combat([]);
  expect(staysHome('Creatures you control attack this turn if able.')).toThrow(/attack/i);
  expect(
    staysHome('Creatures you control get +1/+0 until end of turn. Those creatures attack this turn if able.'),
  ).not.toThrow();
});

test('"the next time" redirects all the damage of one moment, and no more', () => {
  const shock = spell('~ deals 1 damage to target creature.');
  const text = 'The next time damage would be dealt to target creature this turn, that damage is dealt to you instead.';
  const game = resolved(text, at(ox), { hand: [shock], ...having(ox, 'Mountain') }, having(bear, bird));
  game.combat([ox], { [bear]: ox, [bird]: ox }).play(shock, at(ox));
  expect([game.lives()[0], game.object(ox).damage]).toEqual([17, 1]);
});
