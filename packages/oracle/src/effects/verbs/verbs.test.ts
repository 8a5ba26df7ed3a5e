import { describe, expect, test } from 'vitest';
import { at, card, cardOf, duel, face, having } from '../../../test/cards.ts';
import { bear, bird, body, buried, ox, relic, resolved, spell } from '../../../test/spells.ts';

const library = (game) => game.cards('Ana', 'library').toReversed();

describe('libraries', () => {
  const dig =
    'Look at the top three cards of your library. You may reveal a creature card from among them and put it into your hand. Put the rest into your graveyard.';

  test.each([
    [true, [ox], [bear, relic]],
    [false, [], [bear, ox, relic]],
  ])('the rest go whether or not one is taken: %s', (may, hand, graveyard) => {
    const game = resolved(dig, { may, cards: [ox] }, { library: [bear, ox, relic, bird] });
    expect([game.cards('Ana', 'hand'), buried(game), library(game)]).toEqual([hand, graveyard, [bird]]);
  });

  test('a card is put on top after the shuffle', () => {
    const text = 'Search your library for a Bird card, reveal it, then shuffle and put that card on top.';
    expect(library(resolved(text, {}, { library: [...Array(20).fill(bear), bird] }))[0]).toBe(bird);
  });

  test('a search that finds nothing is still a search', () => {
    const game = resolved(
      'Search your library and/or graveyard for a Bird card and put it into your hand. If you search your library this way, shuffle.',
    );
    expect(game.state().history.some(({ type }) => type === 'shuffle')).toBe(true);
  });

  test('one found card goes here and the other there', () => {
    const text =
      'Search your library for up to two creature cards, reveal those cards, put one onto the battlefield tapped and the other into your hand, then shuffle.';
    const game = resolved(text, {}, { library: [bear, bear, relic] });
    expect([game.battlefield(), game.cards('Ana', 'hand'), library(game)]).toEqual([[bear], [bear], [relic]]);
  });

  test('cards are revealed until one fits', () => {
    const text =
      'Reveal cards from the top of your library until you reveal a creature card. Put that card into your hand and the rest into your graveyard.';
    const game = resolved(text, {}, { library: [relic, ox, bear] });
    expect([game.cards('Ana', 'hand'), buried(game), library(game)]).toEqual([[ox], [relic], [bear]]);
  });

  test('a milled card is picked in the graveyard', () => {
    const game = resolved(
      'Mill two cards. You may put an artifact card from among them into your hand.',
      { may: true },
      { library: [bear, relic] },
    );
    expect([game.cards('Ana', 'hand'), buried(game)]).toEqual([[relic], [bear]]);
  });

  test('third from the top', () => {
    const game = resolved("Put target creature into its owner's library third from the top.", at(bear), having(bear));
    expect(library(game).indexOf(bear)).toBe(2);
  });
});

test('you choose what another player discards', () => {
  const text =
    'Target opponent reveals their hand. You choose a noncreature card from it. That player discards that card.';
  expect(resolved(text, at('Ben'), {}, { hand: [bear, relic] }).cards('Ben', 'graveyard')).toEqual([relic]);
});

test('damage to two targets is one event, so lifelink gains once', () => {
  const priest = body(
    'Priest',
    '1/1',
    'Cleric',
    'Lifelink',
    '{1}: This creature deals 1 damage to target creature and 2 damage to target player.',
  );
  const scribe = body('Scribe', '1/1', 'Cleric', 'Whenever you gain life, draw a card.');
  const game = duel(having(priest, scribe), having(ox)).use(priest, at(ox, 'Ben'));
  expect([game.lives(), game.cards('Ana', 'hand').length]).toEqual([[23, 18], 1]);
});

test('each of several creatures gets a regeneration shield', () => {
  const wrath = spell('Destroy all creatures.');
  const game = resolved(
    'Regenerate each creature you control.',
    {},
    { hand: [wrath], battlefield: [bear, ox] },
    having(bird),
  );
  expect(game.play(wrath).battlefield()).toEqual([bear, ox]);
});

test('the copies of several creatures enter together', () => {
  const greeter = body('Greeter', '1/1', 'Human', 'Whenever another creature enters, you gain 1 life.');
  const game = resolved(
    "For each creature you control, create a token that's a copy of that creature.",
    {},
    having(bear, greeter),
  );
  expect(game.lives()[0]).toBe(23);
});

test('a second transformation that was waiting on the stack does nothing (701.27f)', () => {
  const egg = cardOf(
    'transform',
    face('Egg {1} Artifact', '{1}: Transform this artifact.'),
    face('Chick - Creature — Bird 1/1'),
  );
  expect(duel(having(egg)).activate('Egg').activate('Egg').resolve().battlefield()).toEqual(['Chick']);
});

test('each creature waits for the untap step of its own controller', () => {
  const game = resolved(
    "Tap all creatures. They don't untap during their controllers' next untap steps.",
    {},
    having(bear),
    having(ox),
  );
  const tappedIn = (player) => [bear, ox].map(game.advance(player, 'upkeep').object).map(({ tapped }) => tapped);
  expect([tappedIn('Ana'), tappedIn('Ben')]).toEqual([
    [true, true],
    [true, false],
  ]);
});

test('a mode that has been chosen is not offered again', () => {
  const urn = card('Urn {1} Artifact', "{1}: Choose one that hasn't been chosen —\n• You gain 1 life.\n• Draw a card.");
  const game = duel(having(urn)).use(urn).use(urn);
  expect([game.lives()[0], game.cards('Ana', 'hand').length]).toEqual([21, 1]);
  expect(() => game.use(urn)).toThrow();
});

test('an opponent separates, and you take a pile', () => {
  const text =
    'Reveal the top three cards of your library. An opponent separates those cards into two piles. Put one pile into your hand and the other into your graveyard.';
  const game = resolved(text, { cards: [ox], name: 'pile 2' }, { library: [bear, ox, relic] });
  expect([game.cards('Ana', 'hand'), buried(game)]).toEqual([[bear, relic], [ox]]);
});

test('a chosen card type', () => {
  const text =
    'Choose artifact or creature. Reveal the top two cards of your library. Put all cards of the chosen type revealed this way into your hand and the rest into your graveyard.';
  expect(resolved(text, { name: 'creature' }, { library: [relic, bear] }).cards('Ana', 'hand')).toEqual([bear]);
});

test('each player keeps one of each type, which may be the same one', () => {
  const golem = card('Golem {3} Artifact Creature — Golem 3/3');
  const text =
    'Each player chooses from among the permanents they control an artifact and a creature, then sacrifices the rest.';
  expect(resolved(text, { cards: [golem] }, having(golem, relic, bear), having(ox, 'Wastes')).battlefield()).toEqual([
    golem,
    ox,
  ]);
});

test('all draw as many as the player who discarded most', () => {
  const text =
    'Each player discards their hand, then draws cards equal to the greatest number of cards a player discarded this way.';
  expect(resolved(text, {}, {}, { hand: [bear, ox] }).cards('Ana', 'hand')).toHaveLength(2);
});

test('an ability within an ability', () => {
  const game = resolved(
    `You get an emblem with "At the beginning of your end step, create a 0/1 red Goblin creature token with 'This token gets +2/+0.'"`,
  );
  expect(game.advance('Ben', 'upkeep').size('Goblin')).toBe('2/1');
});

test("excess damage goes to the creature's controller", () => {
  const text = "~ deals 5 damage to target creature. Excess damage is dealt to that creature's controller instead.";
  expect(resolved(text, at(bear), {}, having(bear)).lives()).toEqual([20, 17]);
});

test('excess damage', () => {
  expect(
    resolved(
      '~ deals 5 damage to target creature. You gain life equal to the excess damage dealt this way.',
      at(bear),
      having(bear),
    ).lives()[0],
  ).toBe(23);
});

test('life totals are exchanged', () => {
  expect(resolved('Exchange life totals with target opponent.', at('Ben'), { life: 3 }).lives()).toEqual([20, 3]);
});

test('two permanents exchange controllers', () => {
  const game = resolved('Exchange control of two target creatures.', at(bear, ox), having(bear), having(ox));
  expect([game.controller(bear), game.controller(ox)]).toEqual(['Ben', 'Ana']);
});

test('a sacrificed source still knows the colour that is chosen', () => {
  const dye = card(
    'Dye {1} Artifact',
    'Sacrifice this artifact: Target creature becomes the color of your choice until end of turn.',
  );
  expect(duel(having(dye, bear)).use(dye, { color: 'U' }).face(bear).colors).toEqual(['U']);
});

test('a token has what the next sentence gives it', () => {
  const game = resolved(
    'Create a 0/1 colorless Eldrazi Spawn creature token. It has "Sacrifice this token: You gain 3 life."',
  );
  expect(game.use('Eldrazi Spawn').lives()[0]).toBe(23);
});

test('a creature that becomes blocked deals no damage', () => {
  const fog = spell('Target unblocked attacking creature becomes blocked.');
  const game = duel(having(bear, ox), { hand: [fog], pool: '', battlefield: ['Island'] }).advance('Ana', 'blockers', {
    attackers: [bear, ox],
  });
  expect(game.play(fog, at(ox)).advance('Ana', 'main2').lives()).toEqual([20, 18]);
});

describe('targets that go together', () => {
  test('from a single graveyard', () => {
    const exile = (...targets) =>
      resolved(
        'Exile up to two target cards from a single graveyard.',
        at(...targets),
        { graveyard: [bear, ox] },
        { graveyard: [bird] },
      );
    expect(exile(bear, ox).cards('Ana', 'exile')).toEqual([bear, ox]);
    expect(() => exile(bear, bird)).toThrow('wrongKindOfTarget');
  });

  test('one target is described by another', () => {
    const burn = (...targets) =>
      resolved(
        '~ deals 2 damage to target player and 2 damage to target creature that player controls.',
        at(...targets),
        having(bear),
        having(bird),
      );
    expect(burn('Ben', bird).battlefield()).toEqual([bear]);
    expect(() => burn('Ben', bear)).toThrow('wrongKindOfTarget');
  });

  test('one for each opponent', () => {
    const kill = (...targets) =>
      resolved(
        'For each opponent, destroy up to one target creature that player controls.',
        at(...targets),
        {},
        having(bird, ox),
      );
    expect(kill(ox).battlefield()).toEqual([bird]);
    expect(() => kill(ox, bird)).toThrow('wrongKindOfTarget');
  });

  test('cards that are found must have different names', () => {
    const text =
      'Search your library for up to two creature cards with different names, put them into your hand, then shuffle.';
    expect(resolved(text, { cards: [bear, ox] }, { library: [bear, bear, ox] }).cards('Ana', 'hand')).toEqual([
      bear,
      ox,
    ]);
  });
});
