import { describe, expect, test } from 'vitest';
import { at, card, duel, having } from '../../test/cards.ts';

const bear = card('Bear {1}{G} Creature — Bear 2/2');
const wolf = card('Wolf {1}{G} Creature — Wolf 2/2');
const watcher = (condition, rest = '') => card('Watcher {1} Enchantment', `${condition}, draw a card.${rest}`);
const drawn = (game) => game.cards('Ana', 'hand').filter((name) => name === 'Wastes').length;

describe('how often an ability triggers (603.2c)', () => {
  const afterSweep = (name) => drawn(duel({ hand: ['Pyroclasm'], battlefield: [name, bear, wolf] }).play('Pyroclasm'));

  test.each([
    ['Whenever a creature dies', 2],
    ['Whenever one or more creatures die', 1],
    ['Whenever a creature is dealt damage', 2],
    ['Whenever a source you control deals damage', 1],
    ['Whenever a creature is dealt 3 or more damage', 0],
    ['Whenever a spell or ability an opponent controls destroys a creature', 0],
    ['Whenever you cast a sorcery spell or a Wolf dies', 2],
  ])('%s', (condition, times) => expect(afterSweep(watcher(condition))).toBe(times));

  test('once each turn', () => {
    expect(afterSweep(watcher('Whenever a creature dies', ' This ability triggers only once each turn.'))).toBe(1);
  });

  test('what may be done once each turn (603.2h)', () => {
    const text = 'Whenever a creature dies, you may draw a card. Do this only once each turn.';
    expect(afterSweep(card('Mourner {1} Enchantment', text))).toBe(1);
  });

  test.each([
    ['Whenever a +1/+1 counter is put on a creature', 2],
    ['Whenever one or more +1/+1 counters are put on a creature', 1],
  ])('%s', (condition, times) => {
    const hydra = card('Hydra {3} Creature 0/0', 'This creature enters with two +1/+1 counters on it.');
    expect(drawn(duel({ hand: [hydra], battlefield: [watcher(condition)] }).play(hydra))).toBe(times);
  });

  test.each([
    ['Whenever you attack', 1],
    ['Whenever a creature attacks', 2],
    ['Whenever a creature attacks alone', 0],
    ['Whenever two or more creatures attack', 1],
    ['Whenever you attack with three or more creatures', 0],
    ['Whenever a creature you control deals combat damage to a player', 2],
    ['Whenever one or more creatures you control deal combat damage to a player', 1],
  ])('%s', (condition, times) => {
    expect(drawn(duel(having(watcher(condition), bear, wolf)).combat([bear, wolf]))).toBe(times);
  });

  test('an effect makes only the named kind of event trigger again (603.2d)', () => {
    const organ = card(
      'Organ {4} Artifact',
      'If a creature dying causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.',
    );
    const game = duel({ hand: [bear, 'Shock'], battlefield: [organ, watcher('Whenever a creature enters or dies')] });
    expect([drawn(game.play(bear)), drawn(game.play('Shock', at(bear)))]).toEqual([1, 3]);
  });
});

describe('what players do', () => {
  test('cycling a card is one event for "cycle or discard" (702.29d)', () => {
    const rider = card('Rider {3} Creature 2/2', 'Cycling {1}', 'When you cycle this card, draw a card.');
    const game = duel({ hand: [rider], battlefield: [watcher('Whenever you cycle or discard a card')] }).use(rider);
    expect(drawn(game)).toBe(3);
  });

  test('a player expends 4 with their fourth mana, once (700.14)', () => {
    const game = duel({ hand: [bear, wolf, 'Shock'], battlefield: [watcher('Whenever you expend 4')] });
    expect([drawn(game.play(bear)), drawn(game.play(wolf)), drawn(game.play('Shock', at('Ben')))]).toEqual([0, 1, 1]);
  });

  test.each([
    ['Whenever you activate an ability of a creature', 2],
    ["Whenever you activate an ability that isn't a mana ability", 1],
  ])('%s', (condition, times) => {
    const battlefield = [watcher(condition), 'Llanowar Elves', 'Prodigal Sorcerer'];
    const game = duel({ pool: '', hand: ['Giant Growth'], battlefield }).use('Prodigal Sorcerer', at('Ben'));
    expect(drawn(game.play('Giant Growth', at('Llanowar Elves')))).toBe(times);
  });

  test('searching a library', () => {
    const game = duel({ hand: ['Rampant Growth'], battlefield: [watcher('Whenever you search your library')] });
    expect(drawn(game.play('Rampant Growth'))).toBe(1);
  });

  test('the player who lost a permanent controls the trigger (603.10d)', () => {
    const pet = card('Pet {1} Creature 1/1', 'When you lose control of this creature, draw a card.');
    const game = duel({ hand: ['Mind Control'] }, having(pet)).play('Mind Control', at(pet));
    expect([drawn(game), game.cards('Ben', 'hand')]).toEqual([0, ['Wastes']]);
  });
});

describe('looking back in time (603.10a)', () => {
  const mourner = () => watcher('Whenever a creature dies');
  const afterSweep = (...battlefield) => drawn(duel({ hand: ['Pyroclasm'], battlefield }).play('Pyroclasm'));

  test('a creature that dies with the others still silences their deaths', () => {
    const hush = card('Hush {2} Creature 1/2', "Creatures entering or dying don't cause abilities to trigger.");
    expect(afterSweep(mourner(), hush, bear)).toBe(0);
  });

  test('or has them trigger again', () => {
    const text =
      'If a creature dying causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.';
    expect(afterSweep(mourner(), card('Echo {2} Creature 1/2', text), bear)).toBe(4);
  });

  test('"from anywhere" goes by the card in the graveyard (603.6c)', () => {
    const life = card('Living Soil {3} Enchantment', 'All lands are 1/1 creatures that are still lands.');
    expect(
      afterSweep(watcher('Whenever a creature card is put into a graveyard from anywhere'), life, 'Forest', bear),
    ).toBe(1);
  });
});

test('"for the first time" takes in all that happen together', () => {
  const sage = card(
    'Sage {2} Creature 0/3',
    'Whenever you discard one or more cards for the first time each turn, draw that many cards.',
  );
  const game = duel({ hand: ['Mind Rot', bear, wolf], battlefield: [sage] }).play('Mind Rot', at('Ana'));
  expect(drawn(game)).toBe(2);
});

test('an ability that counts its namesakes in the graveyard works on the battlefield', () => {
  const monk = card(
    'Monk {2} Creature 1/1',
    'When this creature enters, draw a card for each card named Monk in your graveyard.',
  );
  expect(drawn(duel({ hand: [monk], graveyard: [monk] }).play(monk))).toBe(1);
});

test('tapping an untapped creature', () => {
  const battlefield = [watcher('Whenever you tap an untapped creature an opponent controls'), 'Master Decoy'];
  expect(drawn(duel({ battlefield }, having(bear)).use('Master Decoy', at(bear)))).toBe(1);
});

test('a face-down creature is turned face up', () => {
  const mask = card('Mask {4} Creature 4/4', 'Morph {1}');
  const battlefield = [
    watcher('Whenever a face-down creature you control is turned face up'),
    { card: mask, faceDown: true },
  ];
  expect(drawn(duel({ battlefield }).use(''))).toBe(1);
});
