import { describe, expect, test } from 'vitest';
import { at, card, cardOf, duel, face, having } from '../test/cards.ts';
import { bear, bird, body, buried, ox, resolved, spell } from '../test/spells.ts';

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

test('melee counts the opponents attacked in this combat', () => {
  const fighter = body('Fighter', '1/1', 'Elf', 'Melee');
  const walker = card('Sage {2} Planeswalker 9');
  const again = card(
    'Horn {1} Artifact',
    '{0}: After this main phase, there is an additional combat phase followed by an additional main phase.',
  );
  const game = duel(having(bear, fighter, again), having(walker))
    .combat([bear])
    .use(again);
  const attack = [{ attacker: game.object(fighter).id, target: game.object(walker).id }];
  game.advance('Ana', 'main2', { attackers: () => attack });
  expect([game.object(walker).counters.loyalty, game.size(fighter)]).toEqual([8, '1/1']);
});

test('an Aura that goes to "another creature" leaves the one that it is on', () => {
  const aura = card('Halo {1} Enchantment — Aura', 'Enchant creature');
  const move = spell('Attach target Aura attached to a creature to another creature.');
  const game = duel({ hand: [aura, move], ...having(bear, ox) })
    .play(aura, at(bear))
    .play(move, at(aura));
  expect(game.object(aura).attachedTo).toBe(game.object(ox).id);
});

test('"the rest" go to the bottom even if no card is taken', () => {
  const game = resolved(
    'Each player looks at the top two cards of their library and may reveal a land card from among them. Each player puts the cards they revealed this way into their hand and the rest on the bottom of their library in a random order.',
    { may: false },
    { library: [bear, bear, ox] },
  );
  expect(game.cards('Ana', 'library')).toEqual([bear, bear, ox]);
});

test.each([
  'Look at the top five cards of your library, exile up to two creature cards from among them, then shuffle. Target opponent may choose one of the exiled cards and put it onto the battlefield under their control. Put the rest onto the battlefield under your control.',
  'Look at the top two cards of your library. You may exile a creature card from among them. For as long as that card remains exiled, you may cast it. That spell has undaunted.',
])('what would be only nearly right is unread: %s', (text) => {
  expect(() => spell(text)).toThrow('Unread');
});

test('counters past a cap are removed (704.5r)', () => {
  const sleeper = body('Sleeper', '1/1', 'Elf', "Sleeper can't have more than two dream counters on it.");
  const game = resolved('Put five dream counters on target creature.', at(sleeper), having(sleeper));
  expect(game.object(sleeper).counters).toEqual({ dream: 2 });
});

test('only what can be done is an option (608.2d)', () => {
  const text = 'You may discard a card or sacrifice a land. If you do, you gain 2 life.';
  expect(resolved(text, { may: ({ need }) => need === 'choice' }).lives()).toEqual([20, 20]);
  const game = resolved(text, { name: ({ options }) => options[0] }, having('Forest'));
  expect([game.lives(), game.battlefield()]).toEqual([[22, 20], []]);
});

test('world permanents that enter together all go (704.5k)', () => {
  const worlds = ['Dusk', 'Dawn'].map((name) => card(`${name} {1} World Enchantment`));
  const text = 'Return all enchantment cards from your graveyard to the battlefield.';
  expect(resolved(text, {}, { graveyard: worlds }).battlefield()).toEqual([]);
  expect(duel({ hand: worlds }).play('Dusk').play('Dawn').battlefield()).toEqual(['Dawn']);
});

test.each([
  'Destroy up to two target creatures and/or other planeswalkers.',
  'Companion — Each card in your starting deck is a Cat.',
  'Space sculptor',
  "Create a token that's a copy of target creature. Each opponent creates a token that's a copy of that creature.",
  "Reveal target face-down permanent. If it's a creature card, you gain 1 life.",
  'Untap target creature. The attacking creature gets +1/+1 until end of turn.',
  "Creatures target player controls don't untap during that player's next untap step.",
  '{T}, Tap an untapped creature you control: Untap target creature other than the creature tapped this way.',
])('what the engine would get only nearly right is unread: %s', (text) => {
  expect(() => spell(text)).toThrow('Unread');
});

test('"any player may" has one consequence, however many do', () => {
  expect(resolved('Any player may pay 2 life. If they do, you gain 5 life.').lives()).toEqual([23, 18]);
});

test('a creature that has just changed sides can bear the Ring', () => {
  const game = resolved('Gain control of target creature. The Ring tempts you.', at(bear), {}, having(bear));
  expect(game.face(bear).supertypes).toEqual(['legendary']);
});

test('what was attached to a creature that has died is still known (608.2h)', () => {
  const heir = body(
    'Heir',
    '1/1',
    'Elf',
    'Whenever a Beast dies, attach all Equipment attached to that creature to Heir.',
  );
  const club = card('Club {1} Artifact — Equipment', 'Equipped creature gets +1/+0.', 'Equip {1}');
  const game = duel({ hand: ['Murder'], ...having(heir, bear, club) }).use(club, at(bear));
  expect(game.play('Murder', at(bear)).size(heir)).toBe('2/1');
});

test.each([
  [true, ['Victor'], []],
  [false, [], ['Raid']],
])('a Siege that is defeated may be cast transformed (310.11b): %s', (may, battlefield, exile) => {
  const front = { ...face('Raid {1} Battle — Siege'), defense: '3' };
  const siege = cardOf('transform', front, face('Victor - Creature — Elf 2/2'));
  const game = duel({ hand: ['Lightning Bolt'], ...having(siege) }).play('Lightning Bolt', { ...at('Raid'), may });
  expect([game.battlefield(), game.cards('Ana', 'exile')]).toEqual([battlefield, exile]);
});

test('a legendary sorcery needs a legend (205.4e)', () => {
  const saga = card('Epos {1} Legendary Sorcery', 'You gain 1 life.');
  const hero = card('Hero {1} Legendary Creature — Elf 1/1');
  expect(() => duel({ hand: [saga], ...having(bear) }, having(hero)).cast(saga)).toThrow();
  expect(
    duel({ hand: [saga], ...having(hero) })
      .play(saga)
      .lives(),
  ).toEqual([21, 20]);
});

test('an adjective does not reach a noun that repeats its own', () => {
  const nymph = card('Nymph {1} Enchantment Creature — Nymph 1/1');
  const text = 'Destroy target enchanted creature or enchantment creature.';
  expect(resolved(text, at(nymph), having(nymph, bear)).battlefield()).toEqual([bear]);
});

test('the X of a mana cost is not that of a cycling trigger', () => {
  const lines = [
    'You gain X life.',
    'Cycling {1}',
    'When you cycle this card, you may pay {X}. If you do, you gain X life.',
  ];
  const edict = card('Edict {X}{W} Sorcery', ...lines);
  expect(
    duel({ hand: [edict] })
      .activate(edict)
      .resolve({ x: 3 })
      .lives(),
  ).toEqual([23, 20]);
});

test('"instead" with a reason of its own does not need the first reason', () => {
  const text =
    'Exile target creature if it has mana value 1 or less.\nExile that creature instead if you have 5 or more life.';
  expect(resolved(text, at(bear), having(bear)).battlefield()).toEqual([]);
});

test('"that creature" after "paired with a creature" is the other one', () => {
  const mate = body('Mate', '1/1', 'Elf', 'Soulbond');
  const boost = spell(
    "Untap target creature. If it's paired with a creature, that creature gets +2/+2 until end of turn.",
  );
  expect(
    duel({ hand: [mate, boost], ...having(bear) })
      .play(mate)
      .play(boost, at(bear))
      .sizes(),
  ).toEqual(['2/2', '3/3']);
});

test('"one of them" after a draw is a drawn card, whatever the cost was', () => {
  const sage = body('Sage', '1/1', 'Elf', 'Sacrifice two lands: Draw three cards, then discard one of them.');
  expect(
    duel(having(sage, 'Forest', 'Forest'))
      .use(sage)
      .cards('Ana', 'hand'),
  ).toHaveLength(2);
});

test('the sentence after "… if" does not hang on that condition', () => {
  const text =
    'Target creature gets +2/+0 until end of turn if you have 5 or less life. Then it deals damage equal to its power to target player.';
  expect(resolved(text, at(bear, 'Ben'), having(bear)).lives()).toEqual([20, 18]);
});

test('another size "instead" leaves the rest of the change', () => {
  const text =
    'Until end of turn, target land becomes a creature with base power and toughness 4/3. If you have 5 or more life, it has base power and toughness 1/1 until end of turn instead.';
  const game = resolved(text, at('Forest'), having('Forest'));
  expect([game.face('Forest').types.includes('creature'), game.size('Forest')]).toEqual([true, '1/1']);
});

test('"that creature" after "for each Beast" is the one that was called a creature', () => {
  const text = 'Untap target creature. For each Beast you control, that creature gets +1/+0 until end of turn.';
  expect(resolved(text, at(bird), having(bear, ox), having(bird)).size(bird)).toBe('3/1');
});

test('a paragraph does not hang on the condition of the one before', () => {
  const text =
    'Choose target creature.\nIf you have 5 or less life, put a +1/+1 counter on it.\nThat creature gets +1/+0 until end of turn.';
  expect(resolved(text, at(bear), having(bear)).size(bear)).toBe('3/2');
});

test('the rest go where they should though the offer is declined', () => {
  const text =
    'Look at the top two cards of your library. You may put a land card from among them into your hand, then put the rest into your graveyard.';
  expect(buried(resolved(text, { may: false }))).toEqual(['Wastes', 'Wastes']);
});

test('"put into your graveyard this way" leaves out the cards of others', () => {
  const text = 'Destroy all creatures. You gain 1 life for each creature card put into your graveyard this way.';
  expect(resolved(text, {}, having(bear), having(ox)).lives()).toEqual([21, 20]);
});

test('"those cards" are no tokens', () => {
  const text = 'Each player mills a card. Create a Treasure token. Exile those cards.';
  expect(resolved(text).cards('Ben', 'exile')).toEqual(['Wastes']);
});
