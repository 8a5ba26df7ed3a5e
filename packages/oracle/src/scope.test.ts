// How far a word reaches: which objects it means, and which part of the text it governs.
import { describe, expect, test } from 'vitest';
import { at, card, duel, face, having } from '../test/cards.ts';
import { bear, bird, body, buried, ox, relic, resolved, spell } from '../test/spells.ts';
import { compileCard } from './compile.ts';

describe('an intervening "if" (603.4)', () => {
  test.each([
    [20, 0],
    [5, 1],
  ])('of a reflexive trigger is asked before it triggers: at %i life', (life, triggers) => {
    const mill = spell('Mill a card. When you do, if you have 5 or less life, target player loses 3 life.');
    let asked = 0;
    const targets = ({ slots }) => {
      asked += slots.length;
      return slots.map(() => [1]);
    };
    const game = duel({ hand: [mill], life }).play(mill, { targets });
    expect([asked, game.lives()[1]]).toEqual([triggers, 20 - 3 * triggers]);
  });

  test('of a delayed trigger is asked before it triggers', () => {
    const text =
      'At the beginning of the next end step, you gain 10 life. At the beginning of the next end step, if you have 25 or more life, draw a card.';
    const game = resolved(`Scry 1. ${text}`).advance('Ana', 'end');
    expect(game.state().stack).toHaveLength(1);
  });
});

test('"those cards" after "for each" move together', () => {
  const herald = body(
    'Herald',
    '1/1',
    'Elf',
    'Whenever one or more other creatures you control enter, you gain 1 life.',
  );
  const text =
    'For each Beast you control, you may search your library for a card with the same name as that creature. Put those cards onto the battlefield, then shuffle.';
  const cards = ({ candidates }) => candidates.slice(0, 1);
  const game = resolved(text, { may: true, cards }, { battlefield: [herald, bear, ox], library: [bear, ox] });
  expect([game.battlefield().length, game.lives()[0]]).toEqual([5, 21]);
});

test('"the chosen cards" of a search are those that were chosen from it', () => {
  const text =
    'Search your library for three cards and reveal them. Target opponent chooses two of those cards. Put the chosen cards into your graveyard and the rest into your hand. Then shuffle.';
  const game = resolved(text, at('Ben'));
  expect([buried(game).length, game.cards('Ana', 'hand').length]).toEqual([2, 1]);
});

test('"if you don\'t" after "if you do" is about the same instruction', () => {
  const text = "Sacrifice a creature. If you do, draw a card. If you don't, you lose 2 life.";
  expect([resolved(text).lives()[0], resolved(text, {}, having(bear)).lives()[0]]).toEqual([18, 20]);
});

test('"when you do" follows any number, even none', () => {
  expect(resolved('Tap any number of untapped creatures you control. When you do, you gain 2 life.').lives()[0]).toBe(
    22,
  );
});

test('"may" and "if" around a later moment wait for it', () => {
  const text =
    'Scry 1. You may draw a card at the beginning of the next end step if you have 25 or more life.\nYou gain 5 life.';
  const game = resolved(text, { may: false }).advance('Ana', 'end').resolve({ may: true });
  expect(game.cards('Ana', 'hand')).toHaveLength(1);
});

test('a target after a later moment is chosen then', () => {
  const game = resolved('Scry 1. At the beginning of the next end step, target player loses 2 life.', at('Ana'));
  expect(game.advance('Ana', 'end', at('Ben')).resolve().lives()).toEqual([20, 18]);
});

test('what is exiled instead has not died this way', () => {
  const peace = card('Peace {1} Enchantment', 'If a creature an opponent controls would die, exile it instead.');
  const text = 'Destroy all creatures. You gain 1 life for each creature that died this way.';
  expect(resolved(text, {}, having(peace, bear, bird), having(ox)).lives()[0]).toBe(22);
});

test('"that Equipment" is one, and no token', () => {
  const blade = card('Blade {1} Artifact — Equipment', 'Equipped creature gets +2/+0.');
  const text = 'Untap target Equipment, then create a 1/1 white Cat creature token and attach that Equipment to it.';
  expect(resolved(text, at(blade), having(blade)).size('Cat')).toBe('3/1');
});

test('"another Beast" on a Beast is not about its target', () => {
  const tamer = body('Tamer', '1/1', 'Beast', '{T}: Tap target creature. Draw a card if you control another Beast.');
  expect(duel(having(tamer, bird)).use(tamer, at(bird)).cards('Ana', 'hand')).toEqual([]);
});

test('a card is exiled with a counter that it did not have before', () => {
  const text = 'Exile target creature card from your graveyard with a memory counter on it.';
  expect(resolved(text, at(bear), { graveyard: [bear] }).object(bear).counters).toEqual({ memory: 1 });
});

test('"they" after "each card milled this way" are only those that fit', () => {
  const text = 'Mill two cards. Put each creature card milled this way onto the battlefield. Return them to your hand.';
  expect(resolved(text, {}, { library: [bear, relic] }).cards('Ana', 'hand')).toEqual([bear]);
});

test('"its controller" after "otherwise" is that of the target', () => {
  const text =
    'Destroy target permanent. If a land was destroyed this way, its controller gains 1 life. Otherwise, its controller gains 3 life.';
  expect(resolved(text, at(bear), {}, having(bear)).lives()).toEqual([20, 23]);
});

test('a token enters with a list of abilities that the next sentence gives it', () => {
  const text =
    'Create a 1/1 white Cat creature token. It has flying, haste, and "When this token enters, you gain 2 life."';
  expect(resolved(text).lives()[0]).toBe(22);
});

test('a counter can be removed only from what has one', () => {
  const text = 'You may remove a charge counter from an artifact you control. If you do, you gain 2 life.';
  expect(() => resolved(text, { may: true }, having(relic))).toThrow('notOffered');
});

test('"it" after "if it" is the same card', () => {
  const text =
    "Exile target creature card from your graveyard with a time counter on it. If it doesn't have suspend, it gains suspend.";
  const game = resolved(text, at(bear), { graveyard: [bear] }).advance('Ana', 'upkeep');
  expect(game.resolve({ may: true }).battlefield()).toEqual([bear]);
});

test('"you control" holds for both of "a Bird or another Beast"', () => {
  const watcher = body(
    'Watcher',
    '1/1',
    'Beast',
    'Whenever a Bird or another Beast you control dies, you gain 1 life.',
  );
  expect(resolved('Destroy target creature.', at(bird), having(watcher), having(bird)).lives()[0]).toBe(20);
});

describe('what a permanent "is" after it returns, it is as it enters (611.2e)', () => {
  const text = "Return target creature card from your graveyard to the battlefield. It's an enchantment.";
  const watching = (type) => card('Eye {1} Artifact', `Whenever ${type} enters, you gain 1 life.`);

  test.each([
    ['a creature', 20],
    ['an enchantment', 21],
  ])('for a trigger on %s', (type, life) => {
    const game = resolved(text, at(bear), { battlefield: [watching(type)], graveyard: [bear] });
    expect([game.lives()[0], game.face(bear).types]).toEqual([life, ['enchantment']]);
  });

  test('but not in exile, if it goes there instead', () => {
    const priest = card(
      'Priest {1} Artifact',
      "If a nontoken creature would enter and it wasn't cast, exile it instead.",
    );
    const zombie = text.replace('an enchantment', 'a Zombie');
    const game = resolved(zombie, at(bear), { battlefield: [priest], graveyard: [bear] });
    expect([game.object(bear).zone, game.face(bear).subtypes]).toEqual(['exile', ['Beast']]);
  });
});

test('"each player" after "each player may" is also who has declined', () => {
  const text =
    'Each player may discard a card. ~ deals damage to each player equal to 3 minus the number of cards they discarded this way.';
  expect(resolved(text, { may: ({ player }) => player === 0 }, { hand: [bear] }, { hand: [ox] }).lives()).toEqual([
    18, 17,
  ]);
});

test('"if you don\'t cast it" holds where you could not', () => {
  const text =
    "Reveal the top card of your library. If it's a creature card, you may cast it without paying its mana cost. If you don't cast it, put it into your graveyard.";
  expect(buried(resolved(text))).toEqual(['Wastes']);
});

test('"it" after "the other" is the other', () => {
  const text =
    'Choose two target creature cards in your graveyard. An opponent chooses one of them. Return that card to your hand. Return the other to the battlefield. It gains haste.';
  expect(resolved(text, { ...at(bear, ox), cards: [bear] }, { graveyard: [bear, ox] }).has(ox, 'haste')).toBe(true);
});

test('all players sacrifice the others at once (101.4)', () => {
  const mourner = body('Mourner', '1/1', 'Elf', 'Whenever another creature dies, you gain 1 life.');
  const text = 'Each player chooses up to one creature they control, then sacrifices all other creatures they control.';
  expect(resolved(text, { cards: [] }, having(mourner), having(bear)).lives()[0]).toBe(21);
});

test('what a spell has, it has before it resolves', () => {
  const [quake, answer] = [
    spell('If you have 5 or more life, ~ has split second.', 'Draw a card.'),
    spell('Draw a card.'),
  ];
  expect(() =>
    duel({ hand: [quake] }, { hand: [answer] })
      .cast(quake)
      .cast(answer),
  ).toThrow();
});

test('"lesser mana value" is less than that of the spell that was cast', () => {
  const sage = body(
    'Sage',
    '1/1',
    'Elf',
    "Whenever you cast a creature spell, reveal the top card of your library. You may cast it without paying its mana cost if it's a spell with lesser mana value.",
  );
  const game = duel({ battlefield: [sage], hand: [bear], library: [relic] }).play(bear, { may: true, cards: [relic] });
  expect(game.battlefield()).toContain(relic);
});

test('a creature that comes later is not detained (701.35a)', () => {
  const guard = body('Guard', '1/1', 'Elf', 'Flash', '{0}: You gain 1 life.');
  const game = resolved('Detain each creature you control.', {}, { hand: [guard] }).play(guard);
  expect(game.activate(guard).resolve().lives()[0]).toBe(21);
});

test('"if it\'s a … card" asks about the card, not about the creature that died', () => {
  const text = "Whenever a creature dies, return it to its owner's hand if it's an Elf card.";
  const shrine = card('Shrine {1} Enchantment', 'All creatures are Elves.', text);
  expect(buried(resolved('Destroy all creatures.', {}, { battlefield: [shrine, bear] }))).toEqual([bear]);
});

test('"creatures you control that entered this turn" are still there', () => {
  const text =
    'Create two 1/1 white Cat creature tokens. Sacrifice a creature. You gain X life, where X is the number of creatures you control that entered this turn.';
  expect(resolved(text, { cards: ({ candidates }) => candidates.slice(0, 1) }).lives()[0]).toBe(21);
});

test('"that much" stays the same when that many cards can\'t be discarded', () => {
  const sage = body(
    'Sage',
    '1/5',
    'Elf',
    'Whenever Sage is dealt damage, discard that many cards. You gain that much life.',
  );
  expect(resolved('~ deals 3 damage to each creature.', {}, { battlefield: [sage] }).lives()[0]).toBe(23);
});

test('"blocked or was blocked by a Zombie" names a Zombie for both', () => {
  const text = 'Exile target creature that blocked or was blocked by a Zombie this turn.';
  const trial = compileCard({ name: 'Trial', layout: 'normal', card_faces: [face('Trial {1} Instant', text)] });
  expect(JSON.stringify(trial).match(/"subtype":"Zombie"/g)).toHaveLength(2);
});

test('what is sacrificed "for each creature, unless" dies at once (101.4)', () => {
  const mourner = body('Mourner', '1/1', 'Elf', 'Whenever another creature dies, you gain 1 life.');
  const text = 'For each creature, its controller sacrifices it unless they pay 30 life.';
  expect(resolved(text, {}, { battlefield: [mourner, bear, ox] }).lives()[0]).toBe(22);
});

test('after "~ dies or another …", "lesser" is less than whichever it was', () => {
  const text =
    'Whenever Dredger dies or another artifact you control is put into a graveyard from the battlefield, return each card with lesser mana value from your graveyard to your hand.';
  const ana = { battlefield: [body('Dredger', '1/1', 'Elf', text), card('Statue {5} Artifact')], graveyard: [ox] };
  expect(resolved('Destroy all artifacts.', {}, ana).cards('Ana', 'hand')).toContain(ox);
});

test('"that creature" is not the land that is earthbent', () => {
  const text = "Whenever another nonland creature dies, earthbend X, where X is that creature's power.";
  const ana = { battlefield: [body('Bender', '1/1', 'Elf', text), ox, 'Forest'] };
  const game = resolved('Destroy all Beasts.', {}, ana);
  expect(game.state().objects.map((each) => each?.counters['+1/+1'])).toContain(3);
});

test('"another card" is not the card of the creature that died', () => {
  const marshal = body(
    'Marshal',
    '1/1',
    'Elf',
    'When Marshal dies, exile all other creature cards from your graveyard.',
  );
  expect(buried(resolved('Destroy all creatures.', {}, { battlefield: [marshal, bear] }))).toEqual([marshal]);
});

test('a judge is needed where a text defines the {X} of a keyword', () => {
  expect(() => body('Sage', '1/1', 'Elf', 'Sage has ward {X}, where X is your life total.')).toThrow('Unread');
});

test('attacking copies "for each" creature enter together', () => {
  const text = "For each Beast you control, create a tapped and attacking token that's a copy of that creature.";
  const herald = body(
    'Herald',
    '1/1',
    'Elf',
    'Whenever one or more other creatures you control enter, you gain 1 life.',
  );
  expect(resolved(text, {}, { battlefield: [herald, bear, ox] }).lives()[0]).toBe(21);
});

test.each([
  "For each creature token, its controller creates a token that's a copy of that creature.",
  'You may cast target creature card in a graveyard this turn. When you cast it this turn, draw a card.',
  'Return target card from your graveyard to the battlefield. If you control an Elf, that permanent is a 4/4 creature.',
  "Return target creature card from your graveyard to the battlefield face down. It's a Forest land.",
  "Turn target creature face down. It's a 2/2 Robot artifact creature.",
  'Reveal the top card of your library. Any opponent may have you put that card into your graveyard. If no player does, draw a card.',
  'Search your library for five cards and exile the rest.',
  'Each player discards a card or sacrifices a permanent. You draw a card for each land card put into a graveyard this way.',
  'Choose two cards in each graveyard. Exile those cards.',
  "You may cast a spell from each opponent's graveyard without paying its mana cost.",
  'Each player chooses a creature type and sacrifices a creature of that type.',
  'Exile two permanents you control and/or cards from your hand.',
  'Choose any number of target players or planeswalkers. For each of them, scry 1, then you gain 1 life and Trial deals 1 damage to that player or planeswalker.',
  'Exile the top card of your library. For as long as that card remains exiled, you may play it if you control an Elf.',
  'Exchange control of target spell and target creature.',
  'You may cast this spell as though it had flash if it targets a permanent you control.',
  'Target player reveals cards from the top of their library until they reveal two land cards, then puts those cards into their graveyard.',
  'Exile target creature. Create a 1/1 white Cat creature token with "When this token dies, return the exiled card to the battlefield."',
])('a judge is needed for: %s', (text) => {
  const trial = compileCard({ name: 'Trial', layout: 'normal', card_faces: [face('Trial {1} Sorcery', text)] });
  expect(trial.unread).toEqual([text]);
});

test.each([
  'Create a 1/1 green Snake creature token and a 2/2 green Wolf creature token.',
  'Each player creates a 1/1 green Cat creature token for each creature they control.',
])('tokens enter together: %s', (text) => {
  const usher = body('Usher', '1/1', 'Human', 'Whenever one or more other creatures enter, you gain 1 life.');
  expect(resolved(text, {}, { battlefield: [usher] }, { battlefield: [bear] }).lives()).toEqual([21, 20]);
});
