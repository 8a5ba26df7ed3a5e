import { describe, expect, test } from 'vitest';
import { at, card, duel, having } from '../../test/cards.ts';
import { bear, bird, body, ox, relic, resolved, spell } from '../../test/spells.ts';

describe('who acts', () => {
  test('a verb without a subject goes on with the last one, and an imperative is for you', () => {
    const game = resolved('Target player draws two cards and loses 2 life, then draw a card.', at('Ben'));
    expect([game.cards('Ana', 'hand').length, game.cards('Ben', 'hand').length, ...game.lives()]).toEqual([
      1, 2, 20, 18,
    ]);
  });

  test('opponents are counted', () => {
    const game = resolved(
      'If you have two or more opponents, you gain 5 life. If you have one or more opponents, you gain 1 life.',
    );
    expect(game.lives()).toEqual([21, 20]);
  });

  test('each player has an amount of their own', () => {
    const game = resolved(
      'Each player loses 1 life for each creature they control.',
      {},
      having(bear),
      having(ox, bird),
    );
    expect(game.lives()).toEqual([19, 18]);
  });

  test('each player draws as many as they have discarded', () => {
    const game = resolved(
      'Each player discards their hand, then draws that many cards.',
      {},
      { hand: [bear] },
      { hand: [ox, bird] },
    );
    expect([game.cards('Ana', 'hand'), game.cards('Ben', 'hand')]).toEqual([['Wastes'], ['Wastes', 'Wastes']]);
  });

  test('each player draws as many as they have chosen to discard', () => {
    const game = resolved(
      'Each player discards up to two creature cards, then draws that many cards.',
      { cards: [bear] },
      { hand: [bear] },
      { hand: [relic] },
    );
    expect([game.cards('Ana', 'hand'), game.cards('Ben', 'hand')]).toEqual([['Wastes'], [relic]]);
  });

  test('what has died this turn is counted as it was', () => {
    const text = 'Destroy all creatures. You gain life equal to the total power of Beasts that died this turn.';
    expect(resolved(text, {}, having(bear, bird), having(ox)).lives()[0]).toBe(25);
  });

  test('a player sacrifices only their own, and one permanent for each description', () => {
    const golem = card('Golem {3} Artifact Creature — Golem 3/3');
    const game = resolved(
      'Each opponent sacrifices an artifact and a creature of their choice.',
      {},
      having(relic, bear),
      having(golem, ox),
    );
    expect(game.battlefield()).toEqual([relic, bear]);
  });

  test('what all players choose enters at once (101.4)', () => {
    const greeter = body('Greeter', '1/1', 'Human', 'Whenever another creature enters, you gain 1 life.');
    const game = resolved(
      'Each player may put a creature card from their hand onto the battlefield.',
      { may: true },
      { hand: [bear] },
      { hand: [greeter] },
    );
    expect([game.controller(bear), game.controller(greeter), ...game.lives()]).toEqual(['Ana', 'Ben', 20, 21]);
  });

  test.each([
    [[], 17],
    [[bear], 20],
  ])("an opponent with %j in hand can or can't discard", (hand, life) => {
    expect(
      resolved("Each opponent discards a card. Each opponent who can't loses 3 life.", {}, {}, { hand }).lives(),
    ).toEqual([20, life]);
  });

  test.each([
    [true, [15, 15], 0],
    [false, [20, 20], 3],
  ])('any player may: %s', (may, lives, cards) => {
    const game = resolved('Any player may have ~ deal 5 damage to them. If no one does, draw three cards.', { may });
    expect([game.lives(), game.cards('Ana', 'hand').length]).toEqual([lives, cards]);
  });
});

test.each([
  [true, []],
  [false, ['Wastes']],
])('"unless any player pays" is done once at most: %s', (may, hand) => {
  expect(resolved('Draw a card unless any player pays {1}.', { may }).cards('Ana', 'hand')).toEqual(hand);
});

describe('pronouns', () => {
  test('"their power" is that of each', () => {
    const game = resolved(
      'Creatures you control each deal damage equal to their power to target player.',
      at('Ben'),
      having(bear, ox),
    );
    expect(game.lives()).toEqual([20, 15]);
  });

  test('"them" are those that were meant then', () => {
    const text =
      'Gain control of all creatures your opponents control until end of turn. They get +1/+1 until end of turn.';
    const game = resolved(text, {}, having(bear), having(ox));
    expect([game.controller(ox), game.size(ox), game.size(bear)]).toEqual(['Ana', '4/6', '2/2']);
  });

  test('what gets +1/+1 is the creature, and not the discarded card', () => {
    const brute = body(
      'Brute',
      '2/2',
      'Ogre',
      'When this creature enters, you may discard a card. If you do, it gets +1/+1 until end of turn.',
    );
    expect(
      duel({ hand: [brute, bear] })
        .play(brute, { may: true })
        .size(brute),
    ).toBe('3/3');
  });

  test('"that creature" is the one that was called so, though a Sliver is one too', () => {
    const sliver = body(
      'Biter',
      '1/9',
      'Sliver',
      'Whenever a Sliver deals combat damage to a creature, destroy that creature.',
    );
    expect(
      duel(having(sliver), having(ox))
        .combat([sliver], { [ox]: sliver })
        .battlefield(),
    ).toEqual([sliver]);
  });

  test('"it" is not what deals the damage, nor what is attached', () => {
    const spikes = card(
      'Spikes {1} Artifact — Equipment',
      'Whenever a creature enters, this Equipment deals 1 damage to it and 2 damage to its controller.',
      'Whenever a creature enters, attach this Equipment to it.',
    );
    const game = duel({ hand: [ox], battlefield: [spikes] }).play(ox);
    expect([game.object(ox).damage, game.object(spikes).attachedTo]).toEqual([1, game.object(ox).id]);
  });

  test("an ability of a spell knows nothing of the spell's target", () => {
    const bolt = spell(
      '~ deals 3 damage to target creature.',
      'Cycling {1}',
      'When you cycle this card, it deals 1 damage to target player.',
    );
    const game = duel({ hand: [bolt] }).use(bolt, at('Ben'));
    expect(game.state().history.find(({ type }) => type === 'damage').by).toBe(0);
  });

  test('X is worked out from what was there before', () => {
    const slime = body(
      'Slime',
      '3/1',
      'Ooze',
      'When this creature dies, create an X/X green Ooze creature token, where X is its power.',
    );
    expect(resolved('Destroy target creature.', at(slime), having(slime)).size('Ooze')).toBe('3/3');
  });

  test('X is never negative (107.1b)', () => {
    const text = 'Target creature gets -4/-0 until end of turn. It gets +X/+X until end of turn, where X is its power.';
    expect(resolved(text, at(bear), having(bear)).size(bear)).toBe('-2/2');
  });

  test('X is worked out once', () => {
    const game = resolved(
      'You draw X cards and you lose X life, where X is the number of cards in your hand.',
      {},
      { hand: [bear, ox] },
    );
    expect([game.cards('Ana', 'hand').length, game.lives()[0]]).toEqual([4, 18]);
  });

  test('"other" sets apart the target', () => {
    const game = resolved(
      'Target creature gets +2/+2 until end of turn. Other creatures get -1/-1 until end of turn.',
      at(bear),
      having(bear, ox),
    );
    expect([game.size(bear), game.size(ox)]).toEqual(['4/4', '2/4']);
  });

  test('"other" sets apart what was chosen', () => {
    const game = resolved(
      'Choose a creature you control. Destroy all other creatures.',
      { cards: [ox] },
      having(bear, ox),
      having(bird),
    );
    expect(game.battlefield()).toEqual([ox]);
  });

  test('"its" is that of each in turn', () => {
    const game = resolved('Each creature deals damage to itself equal to its power.', {}, having(bear, ox));
    expect([game.battlefield(), game.object(ox).damage]).toEqual([[ox], 3]);
  });

  test('"its controller" is that of each dealer', () => {
    expect(
      resolved('Each creature deals 1 damage to its controller.', {}, having(bear), having(ox, bird)).lives(),
    ).toEqual([19, 18]);
  });

  test('what is destroyed this way leaves out the indestructible', () => {
    const rock = body('Rock', '0/1', 'Wall', 'Indestructible');
    expect(
      resolved(
        'Destroy all creatures. You gain 2 life for each creature destroyed this way.',
        {},
        having(bear, rock),
        having(ox),
      ).lives()[0],
    ).toBe(24);
  });
});

describe('conditions', () => {
  test.each([
    [[relic], 22],
    [[], 20],
  ])('"if you do" after a command, with %j', (permanents, life) => {
    expect(resolved('Sacrifice an artifact. If you do, you gain 2 life.', {}, having(...permanents)).lives()[0]).toBe(
      life,
    );
  });

  test('all that goes with a payment is left undone without it', () => {
    const game = resolved(
      'You may pay {1} and exile target creature. If you do, draw a card.',
      { may: false, ...at(bear) },
      having(bear),
    );
    expect([game.battlefield(), game.cards('Ana', 'hand')]).toEqual([[bear], []]);
  });

  test.each([
    [[relic], 16],
    [[], 18],
  ])('"instead" takes the place of the like instruction alone, with %j', (permanents, life) => {
    const text =
      '~ deals 2 damage to any target and you gain 1 life. If you control an artifact, it deals 4 damage instead.';
    expect(resolved(text, at('Ben'), having(...permanents)).lives()).toEqual([21, life]);
  });

  test('"instead" stays within the payment that it follows', () => {
    const text = 'You may pay {1}. If you do, you gain 1 life. If you control an artifact, you gain 5 life instead.';
    expect([true, false].map((may) => resolved(text, { may }, having(relic)).lives()[0])).toEqual([25, 20]);
  });

  test('declining "you may … instead" leaves what was said before', () => {
    const text = "Return target creature to its owner's hand. If you control an artifact, you may exile it instead.";
    const fate = (may) => resolved(text, { may, ...at(bear) }, having(relic, bear)).object(bear).zone;
    expect([fate(true), fate(false)]).toEqual(['exile', 'hand']);
  });

  test('"otherwise"', () => {
    const text =
      "Reveal the top card of your library. If it's a creature card, put it onto the battlefield. Otherwise, put it into your hand.";
    expect(resolved(text, {}, { library: [bear] }).battlefield()).toEqual([bear]);
    expect(resolved(text, {}, { library: [relic] }).cards('Ana', 'hand')).toEqual([relic]);
  });

  test.each([1, 12, 20])('a die shows %i, and only its row counts', (dice) => {
    const game = resolved('Roll a d20.\n1—9 | You gain 1 life.\n10—19 | You gain 12 life.\n20 | You gain 20 life.', {
      dice,
    });
    expect(game.lives()[0]).toBe(20 + dice);
  });

  test('the third resolution in a turn', () => {
    const bell = card(
      'Bell {1} Artifact',
      '{1}: You gain 1 life. If this is the third time this ability has resolved this turn, draw a card.',
    );
    const game = duel(having(bell));
    expect([1, 2, 3, 4].map(() => game.use(bell).cards('Ana', 'hand').length)).toEqual([0, 0, 1, 1]);
  });

  test('a creature that has died is known to have been equipped', () => {
    const club = card('Club {1} Artifact — Equipment', 'Equip {0}');
    const smith = body('Smith', '1/1', 'Dwarf', 'Whenever another creature dies, if it was equipped, you gain 2 life.');
    const murder = spell('Destroy target creature.');
    const game = duel({ hand: [murder], battlefield: [club, smith, bear] }).use(club, at(bear));
    expect(game.play(murder, at(bear)).lives()[0]).toBe(22);
  });

  test("last turn's spells", () => {
    const owl = body(
      'Owl',
      '1/1',
      'Bird',
      'At the beginning of each upkeep, if no spells were cast last turn, you gain 1 life.',
    );
    const game = resolved('Scry 1.', {}, having(owl));
    expect([game.advance('Ben', 'main1').lives()[0], game.advance('Ana', 'main1').lives()[0]]).toEqual([20, 21]);
  });
});

describe('later', () => {
  test('a delayed trigger finds the card that was exiled', () => {
    const game = resolved(
      "Exile target creature. Return that card to the battlefield under its owner's control at the beginning of the next end step.",
      at(ox),
      {},
      having(ox),
    );
    expect(game.battlefield()).toEqual([]);
    expect(game.advance('Ben', 'upkeep').controller(ox)).toBe('Ben');
  });

  test('nothing is delayed for a token that was not paid for', () => {
    const text =
      'You may pay {1}. If you do, create a 1/1 red Goblin creature token. Exile it at the beginning of the next end step.';
    expect([true, false].map((may) => resolved(text, { may }).state().effects.length)).toEqual([1, 0]);
  });

  test("a reflexive trigger has its own target, and knows its maker's", () => {
    const name = spell(
      'Tap target creature you control. When you do, it deals damage equal to its power to target opponent.',
    );
    const game = duel({ hand: [name], battlefield: [ox] }).cast(name, at(ox));
    expect(game.resolve(at('Ben')).lives()).toEqual([20, 17]);
  });
});
