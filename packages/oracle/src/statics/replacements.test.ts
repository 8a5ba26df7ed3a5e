import { describe, expect, test } from 'vitest';
import { at, card, duel, having } from '../../test/cards.ts';

const bear = card('Bear {1}{G} Creature — Bear 2/2');
const hydra = card('Hydra {3} Creature — Hydra 0/0', 'This creature enters with two +1/+1 counters on it.');
const plenty = card(
  'Plenty {5} Enchantment',
  'If an effect would create one or more tokens under your control, it creates twice that many of those tokens instead.',
  'If an effect would put one or more counters on a permanent you control, it puts twice that many of those counters on that permanent instead.',
);

describe('counters and tokens (614.16)', () => {
  test('a planeswalker enters with twice the loyalty, but a cost is no effect', () => {
    const game = duel({ hand: ['Jace Beleren'], battlefield: [plenty] }).play('Jace Beleren');
    expect(game.use('Jace Beleren').object('Jace Beleren').counters).toEqual({ loyalty: 8 });
  });

  test('combat damage is no effect', () => {
    const game = duel(having('Glistener Elf'), having(plenty, 'Giant Spider'));
    game.combat(['Glistener Elf'], { 'Giant Spider': 'Glistener Elf' });
    expect(game.object('Giant Spider').counters).toEqual({ '-1/-1': 1 });
  });

  test('two doublers make four times the tokens', () => {
    const game = duel({ hand: ['Raise the Alarm'], battlefield: [plenty, plenty] }).play('Raise the Alarm');
    expect(game.battlefield()).toHaveLength(2 + 8);
  });

  test('a creature does not add to the counters that it enters with itself (614.12)', () => {
    const snake = card(
      'Snake {2} Creature — Snake 1/1',
      'This creature enters with a +1/+1 counter on it.',
      'If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead.',
    );
    const game = duel({ hand: [snake, hydra] })
      .play(snake)
      .play(hydra);
    expect([game.size(snake), game.size(hydra)]).toEqual(['2/2', '3/3']);
  });

  test('a granted ability changes how a creature enters', () => {
    const drum = card('Drum {2} Enchantment', 'Nontoken creatures you control have riot.');
    expect(
      duel({ hand: [bear], battlefield: [drum] })
        .play(bear, { may: true })
        .size(bear),
    ).toBe('3/3');
  });
});

describe('zone changes', () => {
  test('a source that dies with the others still replaces their deaths', () => {
    const warden = card(
      'Warden {3} Creature — Vampire 2/2',
      'If a nontoken creature an opponent controls would die, instead exile that card and you gain 1 life.',
    );
    const game = duel({ hand: ['Pyroclasm'], battlefield: [warden] }, having(bear, 'Memnite')).play('Pyroclasm');
    expect([game.cards('Ben', 'exile'), game.lives(), game.battlefield()]).toEqual([[bear, 'Memnite'], [22, 20], []]);
  });

  test('a discarded card is shuffled into its library', () => {
    const giant = card(
      'Titan {9} Artifact Creature 9/9',
      "If Titan would be put into a graveyard from anywhere, reveal Titan and shuffle it into its owner's library instead.",
    );
    const game = duel({ hand: ['Mind Rot'] }, { hand: [giant] }).play('Mind Rot', at('Ben'));
    expect(game.cards('Ben', 'library')).toContain(giant);
  });

  test("what can't enter stays where it is (614.17d)", () => {
    const cage = card('Cage {1} Artifact', "Creature cards in graveyards and libraries can't enter the battlefield.");
    const game = duel({ hand: ['Chord of Calling'], library: [bear], battlefield: [cage] });
    game.play('Chord of Calling', { x: 2, cards: [bear] });
    expect(game.cards('Ana', 'library')).toEqual([bear]);
  });
});

describe('life', () => {
  const faith = card(
    'Faith {4} Enchantment',
    'If you control a creature, damage that would reduce your life total to less than 1 reduces it to 1 instead.',
  );

  test('damage leaves 1 life, and loss of life does not', () => {
    const game = duel({ hand: ['Lightning Bolt', 'Sign in Blood'] }, { life: 2, battlefield: [faith, bear] });
    expect(game.play('Lightning Bolt', at('Ben')).lives()).toEqual([20, 1]);
    expect(game.play('Sign in Blood', at('Ben')).lives()).toEqual([20, -1]);
  });

  test('the floor holds for all the damage of one moment, with its lifelink (120.4c)', () => {
    const game = duel(having('Craw Wurm', 'Hill Giant', 'Memnite'), {
      life: 7,
      battlefield: [faith, 'Child of Night'],
    });
    expect(game.combat(['Craw Wurm', 'Hill Giant', 'Memnite'], { 'Child of Night': 'Memnite' }).lives()).toEqual([
      20, 1,
    ]);
  });

  test('a player with no life plays on, until poison', () => {
    const unlife = card('Unlife {3} Enchantment', "You don't lose the game for having 0 or less life.");
    const game = duel(
      { hand: ['Shock'], battlefield: ['Glistener Elf'] },
      { life: 1, poison: 9, battlefield: [unlife] },
    );
    expect(game.play('Shock', at('Ben')).state().result).toBeNull();
    expect(game.combat(['Glistener Elf']).state().result.winners).toEqual([0]);
  });

  test('losing the game can be replaced', () => {
    const angel = card(
      'Angel {7} Creature 5/5',
      'If you would lose the game, instead exile this creature and your life total becomes 7.',
    );
    const game = duel({ hand: ['Shock'] }, { life: 1, battlefield: [angel] }).play('Shock', at('Ben'));
    expect([game.lives(), game.cards('Ben', 'exile'), game.state().result]).toEqual([[20, 7], [angel], null]);
  });

  test("a life total that can't change can't be paid from (119.8)", () => {
    const golem = card('Golem {8} Artifact Creature 8/8', "Your life total can't change.", 'Pay 1 life: Draw a card.');
    const game = duel({ hand: ['Shock'], battlefield: [golem] }).play('Shock', at('Ana'));
    expect(game.lives()).toEqual([20, 20]);
    expect(() => game.use(golem)).toThrow('notEnoughLife');
  });

  test('a player has protection (702.16b, 702.16e)', () => {
    const halo = card('Halo {2} Enchantment', 'You have protection from red.');
    const game = duel({ hand: ['Shock', 'Flame Rift'] }, having(halo));
    expect(() => game.cast('Shock', at('Ben'))).toThrow('protection');
  });
});

test('the draw of the draw step is the one exception', () => {
  const archive = card(
    'Archive {5} Artifact',
    'If you would draw a card except the first one you draw in each of your draw steps, draw two cards instead.',
  );
  const game = duel({}, { hand: ['Divination'], battlefield: [archive, 'Island', 'Island', 'Island'] }).advance(
    'Ben',
    'main1',
  );
  expect(game.cards('Ben', 'hand')).toHaveLength(2);
  expect(game.play('Divination').cards('Ben', 'hand')).toHaveLength(5);
});

describe('prevention for several at once', () => {
  test('each creature gets the counters for its own damage (615.5)', () => {
    const vigor = card(
      'Vitality {3} Enchantment',
      'If damage would be dealt to a creature you control, prevent that damage. Put a +1/+1 counter on that creature for each 1 damage prevented this way.',
    );
    const game = duel({ hand: ['Pyroclasm'], battlefield: [vigor, bear, 'Memnite'] }).play('Pyroclasm');
    expect([game.size(bear), game.size('Memnite')]).toEqual(['4/4', '3/3']);
  });

  test('each creature gets a shield of its own (615.11)', () => {
    const balm = card(
      'Balm {1} Instant',
      'Prevent the next 1 damage that would be dealt to each creature you control this turn.',
    );
    const game = duel({ hand: [balm, 'Pyroclasm'], battlefield: [bear, 'Grizzly Bears'] })
      .play(balm)
      .play('Pyroclasm');
    expect(game.battlefield()).toEqual([bear, 'Grizzly Bears']);
  });
});
