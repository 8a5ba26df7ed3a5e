import { describe, expect, test } from 'vitest';
import { at, card, duel, having } from '../../test/cards.ts';

const bear = card('Bear {1}{G} Creature — Bear 2/2');
const wolf = card('Wolf {1}{G} Creature — Wolf 2/2');
const tapped = (name) => ({ card: name, tapped: true });

describe('skipping (614.10)', () => {
  test('two effects skip two draw steps', () => {
    const fast = card('Fast {1} Sorcery', 'Target player skips their next draw step.');
    const again = card('Again {1} Sorcery', 'Target player skips their next draw step.');
    const game = duel({ hand: [fast, again] })
      .play(fast, at('Ben'))
      .play(again, at('Ben'));
    const hands = [1, 2, 3].map(() => game.advance('Ben', 'main1').cards('Ben', 'hand').length);
    expect(hands).toEqual([0, 0, 1]);
  });

  test('a skipped turn does not take place', () => {
    const sleep = card('Sleep {1} Sorcery', 'You skip your next turn.');
    const game = duel({ hand: [sleep] })
      .play(sleep)
      .advance('Ana', 'upkeep');
    expect(game.cards('Ben', 'hand')).toHaveLength(2);
  });

  test('a skipped combat has no attack', () => {
    const truce = card('Truce {1} Sorcery', 'You skip your next combat phase.');
    const game = duel({ hand: [truce], battlefield: [bear] }).play(truce);
    expect(game.combat([bear]).lives()).toEqual([20, 20]);
    expect(game.advance('Ana', 'main1').combat([bear]).lives()).toEqual([20, 18]);
  });
});

test('ending the turn exiles the stack and goes to the cleanup step (724.1)', () => {
  const stop = card('Stop {6} Instant', 'End the turn.');
  const clock = card('Clock {1} Artifact', 'At the beginning of your end step, draw a card.');
  const game = duel({ hand: ['Giant Growth', 'Shock', stop], battlefield: [bear, clock] });
  game.play('Giant Growth', at(bear)).cast('Shock', at('Ben')).play(stop);
  expect(game.state()).toMatchObject({ turn: { player: 1 }, step: 'upkeep' });
  expect([game.cards('Ana', 'exile'), game.cards('Ana', 'hand'), game.size(bear)]).toEqual([
    ['Shock', stop],
    [],
    '2/2',
  ]);
});

describe('phasing (702.26)', () => {
  test('a permanent comes back with its Aura and counters, and does not enter', () => {
    const fade = card('Fade {1} Instant', 'Target creature phases out.');
    const game = duel({
      hand: ['Holy Strength', fade, 'Pyroclasm'],
      battlefield: [{ card: bear, counters: { '+1/+1': 1 } }],
    });
    game.play('Holy Strength', at(bear)).play(fade, at(bear));
    expect(game.advance('Ben', 'main1').battlefield()).toEqual([]);
    expect(game.advance('Ana', 'upkeep').size(bear)).toBe('4/5');
  });

  test('a permanent with phasing is there every other turn', () => {
    const game = duel(having(card('Wisp {1} Creature 1/1', 'Phasing')));
    expect([1, 2, 3].map(() => game.advance('Ana', 'upkeep').battlefield().length)).toEqual([0, 1, 0]);
  });

  test('one that is held out comes back when its holder leaves', () => {
    const pit = card(
      'Pit {3} Enchantment',
      'When this enchantment enters, target creature phases out until this enchantment leaves the battlefield.',
    );
    const game = duel({ hand: [pit] }, { hand: ['Disenchant'], battlefield: [bear, 'Plains', 'Plains'] });
    expect(game.play(pit, at(bear)).advance('Ben', 'main1').battlefield()).not.toContain(bear);
    expect(game.play('Disenchant', at(pit)).battlefield()).toContain(bear);
  });
});

test('a player untaps only as many as they may', () => {
  const smoke = card('Haze {2} Enchantment', "Players can't untap more than one creature during their untap steps.");
  const game = duel(having(smoke), having(tapped(bear), tapped(wolf), tapped('Forest')));
  game.advance('Ben', 'upkeep', { cards: [wolf] });
  expect([bear, wolf, 'Forest'].map((name) => game.object(name).tapped)).toEqual([true, false, false]);
});

test('only the mana that an effect names outlasts the step', () => {
  const well = card('Well {3} Artifact', "You don't lose unspent green mana as steps and phases end.");
  expect(
    duel({ pool: '{G}{R}', battlefield: [well] })
      .advance('Ana', 'end')
      .pool('Ana'),
  ).toBe('G');
});

test('the legend rule can be switched off', () => {
  const gallery = card('Gallery {5} Artifact', 'The "legend rule" doesn\'t apply.');
  const hero = card('Hero {1} Legendary Creature 1/1');
  expect(
    duel(having(gallery, hero, hero))
      .advance('Ana', 'end')
      .battlefield(),
  ).toEqual([gallery, hero, hero]);
});

describe('combat', () => {
  const arbiter = card(
    'Arbiter {4} Artifact',
    'No more than one creature can attack each combat.',
    'No more than one creature can block each combat.',
  );

  test('only so many attack and block', () => {
    expect(() => duel(having(arbiter, bear, wolf)).combat([bear, wolf])).toThrow('tooMany');
    const game = duel(having(arbiter, 'Craw Wurm'), having(bear, wolf));
    expect(() => game.combat(['Craw Wurm'], { [bear]: 'Craw Wurm', [wolf]: 'Craw Wurm' })).toThrow('tooMany');
  });

  test('a limit excuses all requirements but one (508.1d)', () => {
    const rage = card('Rage {3} Enchantment', 'All creatures attack each combat if able.');
    expect(() => duel(having(arbiter, rage, bear, wolf)).combat([])).toThrow('mustAttack');
    expect(
      duel(having(arbiter, rage, bear, wolf))
        .combat([wolf])
        .lives(),
    ).toEqual([20, 18]);
  });

  test('each attacker owes a toll once', () => {
    const gate = card(
      'Gate {3} Enchantment',
      "Creatures can't attack you unless their controller pays {1} for each of those creatures.",
    );
    const game = duel(having(bear, wolf, 'Island', 'Island'), having(gate));
    expect(game.combat([bear, wolf]).lives()).toEqual([20, 16]);
  });

  test('a creature that blocks each attacker is not excused by one block', () => {
    const stand = card(
      'Stand {1} Instant',
      'Target creature can block any number of creatures this turn. It blocks each attacking creature this turn if able.',
    );
    const game = duel({ hand: [stand], battlefield: [bear, wolf] }, having('Craw Wurm')).play(stand, at('Craw Wurm'));
    expect(() => game.combat([bear, wolf], { 'Craw Wurm': bear })).toThrow('mustBlock');
  });

  test('an attack can cost other things than mana (508.1h)', () => {
    const whale = card('Whale {5} Creature 5/5', "This creature can't attack unless you sacrifice a land.");
    const game = duel(having(whale, 'Island')).combat([whale]);
    expect([game.lives(), game.cards('Ana', 'graveyard')]).toEqual([[20, 15], ['Island']]);
  });
});
