import { describe, expect, it } from 'vitest';
import { at, duel, having, played } from '../../test/duel.ts';

const WURM = having('Craw Wurm');

describe('entering and dying', () => {
  it.each([
    ['Cloudkin Seer', 20],
    ['Elvish Visionary', 20],
    ['Ichor Wellspring', 20],
    ['Phyrexian Rager', 19],
  ])('%s draws a card and leaves %i life', (name, life) => {
    const game = played(name);
    expect([game.cards('Ana', 'hand'), game.lives()]).toEqual([['Wastes'], [life, 20]]);
  });

  it('Attended Knight brings a Soldier', () => {
    expect(played('Attended Knight').battlefield()).toEqual(['Attended Knight', 'Soldier']);
  });

  it("Man-o'-War returns a creature", () => {
    expect(played("Man-o'-War", at('Craw Wurm'), {}, WURM).cards('Ben', 'hand')).toEqual(['Craw Wurm']);
  });

  it.each([
    [true, 'hand'],
    [false, 'graveyard'],
  ])('Gravedigger, told %s, has its target end in the %s', (may, zone) => {
    expect(played('Gravedigger', { may, ...at('Memnite') }, { graveyard: ['Memnite'] }).object('Memnite').zone).toBe(
      zone,
    );
  });

  const disenchanted = (name, ben = {}) =>
    duel({ hand: ['Disenchant'] }, { ...having(name), ...ben }).cast('Disenchant', at(name));

  it('Anodet Lurker gives life, and Ichor Wellspring a card', () => {
    expect(disenchanted('Anodet Lurker').resolve().lives()).toEqual([20, 23]);
    expect(disenchanted('Ichor Wellspring').resolve().cards('Ben', 'hand')).toEqual(['Wastes']);
  });

  it('Myr Retriever returns another artifact, never itself', () => {
    expect(
      disenchanted('Myr Retriever', { graveyard: ['Memnite'] })
        .resolve()
        .cards('Ben', 'hand'),
    ).toEqual(['Memnite']);
    expect(disenchanted('Myr Retriever').resolve().cards('Ben', 'hand')).toEqual([]);
  });
});

describe('watching others', () => {
  it("Soul Warden sees other creatures enter, and Ajani's Pridemate grows with each gain", () => {
    const game = duel({ hand: ['Soul Warden', 'Raise the Alarm'], ...having("Ajani's Pridemate") });
    expect(game.play('Soul Warden').lives()).toEqual([20, 20]);
    expect([game.play('Raise the Alarm').lives(), game.size("Ajani's Pridemate")]).toEqual([[22, 20], '4/4']);
  });

  it("Dragon's Claw sees anyone's red spells, and Firebrand Archer your noncreature spells", () => {
    const lives = (name, ana, ben) => played(name, { may: true }, ana, ben).lives();
    expect(lives('Hill Giant', {}, having("Dragon's Claw"))).toEqual([20, 21]);
    expect(lives('Memnite', having("Dragon's Claw", 'Firebrand Archer'))).toEqual([20, 20]);
    expect(lives('Divination', having('Firebrand Archer'), having('Firebrand Archer'))).toEqual([20, 19]);
  });

  it('Sulfuric Vortex burns in every upkeep, and nobody gains life', () => {
    const game = played('Memnite', {}, having('Sulfuric Vortex'), having('Soul Warden'));
    expect(game.advance('Ben', 'main1').lives()).toEqual([20, 18]);
    expect(game.advance('Ana', 'main1').lives()).toEqual([18, 18]);
  });

  it('Baral loots when you counter a spell, not when yours is countered', () => {
    const baral = having('Baral, Chief of Compliance');
    const game = duel({ hand: ['Memnite', 'Forest'], ...baral }, { hand: ['Counterspell', 'Island'], ...baral });
    game.cast('Memnite').play('Counterspell', { ...at('Memnite'), may: true, cards: ['Island'] });
    expect([game.cards('Ana', 'hand'), game.cards('Ben', 'hand')]).toEqual([['Forest'], ['Wastes']]);
  });

  it('Frost Titan freezes a permanent for one untap step as it enters or attacks', () => {
    const game = played('Frost Titan', at('Craw Wurm'), {}, having('Craw Wurm', 'Island'));
    expect(game.advance('Ben', 'main1').object('Craw Wurm').tapped).toBe(true);
    game.advance('Ana', 'main1').combat(['Frost Titan'], {}, at('Island')).advance('Ben', 'main1');
    expect([game.object('Craw Wurm').tapped, game.object('Island').tapped]).toEqual([false, true]);
  });
});

describe('activated abilities', () => {
  it.each([
    ['Birds of Paradise', { addMana: '{U}' }, 'U'],
    ['Llanowar Elves', {}, 'G'],
    ['Mind Stone', {}, 'C'],
    ['Wastes', {}, 'C'],
    ['Krark-Clan Ironworks', {}, 'CC'],
    ['Plains', {}, 'W'],
    ['Island', {}, 'U'],
    ['Swamp', {}, 'B'],
    ['Mountain', {}, 'R'],
    ['Forest', {}, 'G'],
  ])('%s with %j adds %s at once', (name, answers, mana) => {
    expect(
      duel({ pool: '', ...having(name) })
        .activate(name, answers)
        .pool('Ana'),
    ).toBe(mana);
  });

  it.each([
    ['Mogg Fanatic', { zone: 'graveyard' }],
    ['Rod of Ruin', { tapped: true }],
    ['Prodigal Sorcerer', { tapped: true }],
  ])('%s deals 1 damage and ends up %j', (name, status) => {
    const game = duel(having(name)).use(name, at('Ben'));
    expect([game.lives(), game.object(name)]).toMatchObject([[20, 19], status]);
  });

  it('Master Decoy taps a creature', () => {
    expect(duel(having('Master Decoy'), WURM).use('Master Decoy', at('Craw Wurm')).object('Craw Wurm').tapped).toBe(
      true,
    );
  });

  it('Mind Stone becomes a card, and Evolving Wilds a tapped basic land', () => {
    const game = duel({ library: ['Shock', 'Island'], ...having('Mind Stone', 'Evolving Wilds') });
    game.use('Mind Stone', {}, 1).use('Evolving Wilds', { cards: ['Island'] });
    expect([game.cards('Ana', 'hand'), game.battlefield(), game.object('Island').tapped]).toEqual([
      ['Shock'],
      ['Island'],
      true,
    ]);
  });

  it('Door to Nothingness enters tapped, and later ends a game', () => {
    expect(played('Door to Nothingness').object('Door to Nothingness').tapped).toBe(true);
    expect(duel(having('Door to Nothingness')).use('Door to Nothingness', at('Ben')).state().result.winners).toEqual([
      0,
    ]);
  });

  it.each([
    [0, 12, [1, 1], 0],
    [1, 9, [0, 1], 0],
    [2, undefined, [0, 0], 20],
  ])("Jace Beleren's ability %i", (ability, loyalty, hands, milled) => {
    const game = duel(having({ card: 'Jace Beleren', counters: { loyalty: 10 } })).use(
      'Jace Beleren',
      at('Ben'),
      ability,
    );
    expect(game.object('Jace Beleren').counters.loyalty).toBe(loyalty);
    expect(['Ana', 'Ben'].map((player) => game.cards(player, 'hand').length)).toEqual(hands);
    expect(game.cards('Ben', 'graveyard')).toHaveLength(milled);
  });
});

describe('static abilities', () => {
  it.each([
    ['Holy Strength', '7/6'],
    ['Dead Weight', '4/2'],
    ['Oakenform', '9/7'],
  ])('%s makes a 6/4 a %s', (name, size) => {
    expect(played(name, at('Craw Wurm'), {}, WURM).size('Craw Wurm')).toBe(size);
  });

  it('Mind Control holds a creature for as long as it stays', () => {
    const game = played('Mind Control', at('Craw Wurm'), {}, { hand: ['Disenchant'], ...WURM });
    expect(game.controller('Craw Wurm')).toBe('Ana');
    expect(game.play('Disenchant', at('Mind Control')).controller('Craw Wurm')).toBe('Ben');
  });

  it('Pacifism stops attacks and blocks', () => {
    const pacified = (name) =>
      played('Pacifism', at(name), having('Hill Giant', 'Memnite'), having('Craw Wurm', 'Wall of Mist'));
    expect(() => pacified('Hill Giant').combat(['Hill Giant'])).toThrow('forbidden');
    expect(() => pacified('Craw Wurm').combat(['Hill Giant'], { 'Craw Wurm': 'Hill Giant' })).toThrow('forbidden');
  });

  it("Night of Souls' Betrayal shrinks everyone's creatures", () => {
    const game = played("Night of Souls' Betrayal", {}, having('Memnite'), WURM);
    expect([game.object('Memnite').zone, game.size('Craw Wurm')]).toEqual(['graveyard', '5/3']);
  });

  it('Prophet of Kruphix untaps your creatures and lands, and gives your creature spells flash', () => {
    const tapped = ['Memnite', 'Island', 'Mind Stone'];
    const battlefield = ['Prophet of Kruphix', 'Forest', ...tapped.map((card) => ({ card, tapped: true }))];
    const game = duel({ battlefield, hand: ['Grizzly Bears', 'Bonesplitter'] }).advance('Ben', 'upkeep');
    expect(tapped.map((name) => game.object(name).tapped)).toEqual([false, false, true]);
    expect(() => game.cast('Bonesplitter')).toThrow('notYourTurn');
    expect(game.play('Grizzly Bears').object('Grizzly Bears').zone).toBe('battlefield');
  });
});

describe('cost changes', () => {
  const spent = (act) => 30 - act.pool('Ana').length;
  const BARAL = 'Baral, Chief of Compliance';
  const KOPALA = 'Kopala, Warden of Waves';
  const THALIA = 'Thalia, Guardian of Thraben';

  it.each([
    ['Divination', [BARAL], [], 2],
    ['Divination', [], [BARAL], 3],
    ['Mind Stone', [BARAL], [], 2],
    ['Divination', [THALIA], [THALIA], 5],
    ['Grizzly Bears', [], [THALIA], 2],
    ['Memnite', [], ['Trinisphere'], 3],
    ['Memnite', [], [{ card: 'Trinisphere', tapped: true }], 0],
  ])('%s, with %j against %j, costs %i', (name, ours, theirs, mana) => {
    expect(spent(played(name, {}, having(...ours), having(...theirs)))).toBe(mana);
  });

  it("Kopala taxes opponents' spells and abilities that target Merfolk", () => {
    expect(spent(played('Shock', at(KOPALA), {}, having(KOPALA)))).toBe(3);
    expect(spent(played('Shock', at('Ben'), {}, having(KOPALA)))).toBe(1);
    expect(spent(played('Shock', at(KOPALA), having(KOPALA)))).toBe(1);
    expect(spent(duel(having('Rod of Ruin'), having(KOPALA)).use('Rod of Ruin', at(KOPALA)))).toBe(5);
  });
});
