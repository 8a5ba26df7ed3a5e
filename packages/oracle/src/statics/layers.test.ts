import { describe, expect, test } from 'vitest';
import { at, card, cardOf, duel, face, having } from '../../test/cards.ts';

const bear = card('Bear {1}{G} Creature — Bear 2/2');
const hawk = card('Hawk {W} Creature — Bird 1/1', 'Flying');
const meekness = card(
  'Meekness {4} Enchantment',
  'All creatures lose all abilities and have base power and toughness 1/1.',
);
const awakening = card(
  'Awakening {4} Enchantment',
  'Each other non-Aura enchantment is a creature in addition to its other types and has base power and base toughness each equal to its mana value.',
);
const wings = card('Wings {2} Enchantment', 'Creatures you control have flying.');
const redMoon = card('Red Moon {3} Enchantment', 'Nonbasic lands are Mountains.');
const bog = card('Bog - Land', 'Each land is a Swamp in addition to its other land types.');
const mimic = card(
  'Mimic {4} Creature — Shapeshifter 0/0',
  'You may have this creature enter as a copy of any creature on the battlefield.',
);

test('a bonus for your creatures leaves the others alone', () => {
  const banner = card('Banner {2} Artifact', 'Creatures you control get +1/+1.');
  const game = duel(having(banner, bear), having(hawk));
  expect([game.size(bear), game.size(hawk)]).toEqual(['3/3', '1/1']);
});

describe('timestamps and dependency (613.7, 613.8)', () => {
  test.each([
    [[meekness, awakening], '4/4'],
    [[awakening, meekness], '1/1'],
  ])('the later of %s sets the size', (order, size) => {
    const game = duel(having(...order, hawk));
    expect([game.size(meekness), game.size(hawk), game.has(hawk, 'flying')]).toEqual([size, '1/1', false]);
  });

  test.each([
    [[meekness, wings], true],
    [[wings, meekness], false],
  ])('the later of %s decides about flying', (order, flies) => {
    expect(duel(having(...order, bear)).has(bear, 'flying')).toBe(flies);
  });

  test.each([[[bog, redMoon]], [[redMoon, bog]]])('an effect waits for the one that takes its ability: %s', (order) => {
    const game = duel(having(...order, 'Forest'));
    expect([game.face(bog).subtypes, game.face('Forest').subtypes]).toEqual([['Mountain'], ['Forest']]);
  });

  test('an effect waits for the one that changes what it applies to', () => {
    const march = card(
      'March {4} Enchantment',
      'Each noncreature artifact is an artifact creature with power and toughness each equal to its mana value.',
    );
    const lattice = card('Lattice {6} Artifact', 'All permanents are artifacts in addition to their other types.');
    expect(duel(having(march, lattice, wings)).size(wings)).toBe('2/2');
  });

  test('a creature that loses its abilities has changed types already (613.6)', () => {
    const magus = card('Magus {3} Creature — Wizard 2/2', 'Nonbasic lands are Mountains.');
    expect(duel(having(meekness, magus, bog)).face(bog).subtypes).toEqual(['Mountain']);
  });

  test("what a creature can't have, no later effect gives it (113.11)", () => {
    const net = card('Net {2} Artifact', "Creatures your opponents control lose flying and can't have or gain flying.");
    expect(duel(having(net), having(wings, bear)).has(bear, 'flying')).toBe(false);
  });
});

describe('copies (707)', () => {
  const copying = (name) => ({ may: true, cards: [name] });

  test('a copy enters as its original does', () => {
    const hydra = card('Hydra {3} Creature — Hydra 0/0', 'This creature enters with two +1/+1 counters on it.');
    const game = duel({ hand: [mimic], battlefield: [{ card: hydra, counters: { '+1/+1': 5 } }] });
    const { objects, battlefield } = game.play(mimic, copying(hydra)).state();
    expect(objects.find(({ id }) => id === battlefield[1]).counters).toEqual({ '+1/+1': 2 });
  });

  test('without its abilities it copies nothing (614.12)', () => {
    const game = duel({ hand: [mimic], battlefield: [meekness, bear] }).play(mimic, copying(bear));
    expect(game.battlefield()).toEqual([meekness, bear, mimic]);
  });

  test('what it becomes as it enters can be copied (707.2)', () => {
    const clay = card(
      'Clay {4} Artifact Creature 0/0',
      'As this creature enters, it becomes your choice of a 3/3 artifact creature or a 1/6 Wall artifact creature with defender.',
    );
    const twin = card('Twin {4} Sorcery', 'Target creature you control becomes a copy of target creature.');
    const game = duel({ hand: [clay, twin], battlefield: [bear] }).play(clay, { name: '1/6' });
    game.play(twin, at(bear, clay));
    expect([game.size(clay), game.has(clay, 'defender'), game.battlefield()]).toEqual(['1/6', true, [clay, clay]]);
  });
});

test('a creature has the activated abilities of others', () => {
  const ooze = card(
    'Ooze {4} Creature — Ooze 4/3',
    'This creature has all activated abilities of all creature cards in all graveyards.',
  );
  const game = duel(having(ooze), { graveyard: ['Prodigal Sorcerer'] }).use(ooze, at('Ben'));
  expect(game.lives()).toEqual([20, 19]);
});

describe('stages of a permanent', () => {
  test('a leveler has the size and abilities of its level (711.2)', () => {
    const pupil = card(
      'Pupil {W} Creature — Human 1/1',
      'Level up {1}',
      'LEVEL 1-2',
      '2/2',
      'First strike',
      'LEVEL 3+',
      '4/4',
      'Flying',
    );
    const game = duel(having(pupil));
    const seen = [1, 2, 3].map(() => [game.use(pupil).size(pupil), game.has(pupil, 'first strike')]);
    expect(seen).toEqual([
      ['2/2', true],
      ['2/2', true],
      ['4/4', false],
    ]);
  });

  test('a Class gains its levels in order (716.2a)', () => {
    const course = card(
      'Course {1} Enchantment — Class',
      '{1}: Level 2',
      'When this Class becomes level 2, draw a card.',
      '{2}: Level 3',
      'Creatures you control get +1/+1.',
    );
    const game = duel(having(course, bear));
    expect(() => game.use(course, {}, 1)).toThrow('conditionNotMet');
    expect([game.use(course).cards('Ana', 'hand').length, game.size(bear)]).toEqual([1, '2/2']);
    expect(() => game.use(course)).toThrow('conditionNotMet');
    expect(game.use(course, {}, 1).size(bear)).toBe('3/3');
  });

  test('a Spacecraft is a creature from its last symbol on (721.2b)', () => {
    const ship = card('Ship {3} Artifact — Spacecraft 5/5', 'Station', 'STATION 2+', 'Flying');
    const game = duel(having(ship, bear));
    expect(game.face(ship).types).toEqual(['artifact']);
    game.use(ship, { cards: [bear] });
    expect([game.face(ship).types, game.size(ship), game.has(ship, 'flying')]).toEqual([
      ['artifact', 'creature'],
      '5/5',
      true,
    ]);
  });

  test('a Case is solved in the end step (719.3)', () => {
    const riddle = card(
      'Riddle {1} Enchantment — Case',
      'To solve — You control a Bear.',
      'Solved — Creatures you control get +1/+1.',
    );
    const game = duel(having(riddle, bear));
    expect([game.size(bear), game.advance('Ben', 'upkeep').size(bear)]).toEqual(['2/2', '3/3']);
  });

  test('only the ability of the chosen anchor word works (614.12c)', () => {
    const siege = card(
      'Standoff {2} Enchantment',
      'As this enchantment enters, choose Sun or Moon.',
      '• Sun — Creatures you control get +1/+1.',
      '• Moon — Creatures you control have flying.',
    );
    const game = duel({ hand: [siege], battlefield: [bear] }).play(siege, { name: 'Moon' });
    expect([game.size(bear), game.has(bear, 'flying')]).toEqual(['2/2', true]);
  });

  test('a flipped card keeps its cost and colour (710.1c)', () => {
    cardOf(
      'flip',
      face('Novice {R} Creature 1/1', '{1}: Flip this creature.'),
      face('Master - Legendary Creature 4/4'),
    );
    const game = duel(having('Novice // Master')).use('Novice');
    expect(game.face('Master')).toMatchObject({ power: 4, manaCost: '{R}', colors: ['R'] });
  });
});

test('a negative X changes no size (107.1b)', () => {
  const shadow = card(
    'Shade {B} Creature 13/13',
    'This creature gets -X/-X, where X is your life total.',
    "You can't lose the game.",
  );
  expect([5, -3].map((life) => duel({ life, battlefield: [shadow] }).size(shadow))).toEqual(['8/8', '13/13']);
});
