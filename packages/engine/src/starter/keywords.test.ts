import { describe, expect, it } from 'vitest';
import { at, duel, having, played } from '../../test/duel.ts';

const WURM = having('Craw Wurm');

describe('in casting', () => {
  it.each([
    ['Herald of Torment', '9/7', '3/3'],
    ['Nimbus Naiad', '8/6', '2/2'],
  ])('%s, bestowed, is an Aura until its creature goes', (name, enchanted, alone) => {
    const game = played(name, { alternative: 'bestow', ...at('Craw Wurm') }, WURM, { hand: ['Murder'] });
    expect(game.face(name)).toMatchObject({ types: ['enchantment'], subtypes: ['Aura'] });
    expect([game.size('Craw Wurm'), game.has('Craw Wurm', 'flying')]).toEqual([enchanted, true]);
    game.play('Murder', at('Craw Wurm'));
    expect([game.object(name).zone, game.face(name).types, game.size(name)]).toEqual([
      'battlefield',
      ['enchantment', 'creature'],
      alone,
    ]);
  });

  it('a bestowed spell whose target has gone enters as a creature', () => {
    const game = duel({ hand: ['Herald of Torment'], ...WURM }, { hand: ['Murder'] });
    game.cast('Herald of Torment', { alternative: 'bestow', ...at('Craw Wurm') }).play('Murder', at('Craw Wurm'));
    expect([game.battlefield(), game.face('Herald of Torment').subtypes]).toEqual([['Herald of Torment'], ['Demon']]);
    expect(game.advance('Ana', 'main2').advance('Ana', 'main1').lives()).toEqual([19, 20]);
  });

  it('splice adds text, and keeps the card', () => {
    const game = duel({ hand: ['Desperate Ritual', 'Glacial Ray'], pool: '{R}'.repeat(4) });
    game.play('Desperate Ritual', { splice: ['Glacial Ray'], ...at('Ben') });
    expect([game.pool('Ana'), game.lives(), game.cards('Ana', 'hand')]).toEqual(['RRR', [20, 18], ['Glacial Ray']]);
  });

  it.each([
    ['Firebolt', 5],
    ['Think Twice', 3],
    ['Elephant Ambush', 8],
  ])('flashback casts %s for %i, and exiles it', (name, mana) => {
    const game = duel({ graveyard: [name] }).play(name, { alternative: 'flashback' });
    expect([game.object(name).zone, game.pool('Ana').length]).toEqual(['exile', 30 - mana]);
    expect(played(name).object(name).zone).toBe('graveyard');
  });

  it('flashback exiles a countered spell too', () => {
    const game = duel({ graveyard: ['Think Twice'] }, { hand: ['Counterspell'] });
    game.cast('Think Twice', { alternative: 'flashback' }).play('Counterspell', at('Think Twice'));
    expect([game.cards('Ana', 'exile'), game.cards('Ana', 'hand')]).toEqual([['Think Twice'], []]);
  });

  it('convoke pays coloured mana, improvise and delve only generic', () => {
    const elves = Array(3).fill('Grizzly Bears');
    expect(played('Chord of Calling', { x: 0 }, { pool: '', ...having(...elves) }).object('Grizzly Bears').tapped).toBe(
      true,
    );
    expect(
      played('Whir of Invention', { x: 1 }, { pool: '{U}{U}{U}', ...having('Memnite') }).object('Memnite').tapped,
    ).toBe(true);
    const graveyard = Array(7).fill('Murder');
    expect(played('Gurmag Angler', {}, { pool: '{B}', graveyard }).cards('Ana', 'exile')).toHaveLength(6);
    expect(() => played('Gurmag Angler', {}, { pool: '', graveyard })).toThrow('notEnoughMana');
  });

  it('flash allows a creature in response', () => {
    const game = duel({ hand: ['Memnite'] }, { hand: ['Nephalia Seakite'] })
      .cast('Memnite')
      .play('Nephalia Seakite');
    expect(game.battlefield()).toEqual(['Nephalia Seakite', 'Memnite']);
  });

  it('prowess answers noncreature spells', () => {
    const size = (name) => played(name, {}, having('Jeskai Windscout')).size('Jeskai Windscout');
    expect([size('Divination'), size('Memnite')]).toEqual(['3/2', '2/1']);
  });
});

describe('activated', () => {
  it.each(['Disciple of Grace', 'Striped Riverwinder'])('%s cycles from the hand', (name) => {
    const game = duel({ hand: [name] }).use(name);
    expect([game.cards('Ana', 'hand'), game.cards('Ana', 'graveyard')]).toEqual([['Wastes'], [name]]);
    expect(() => duel(having(name)).use(name)).toThrow('wrongZone');
  });

  it('equip takes one of your creatures, at sorcery speed', () => {
    const game = duel({ hand: ['Divination'], ...having('Bonesplitter', 'Memnite') }, WURM);
    expect(() => game.use('Bonesplitter', at('Craw Wurm'))).toThrow('wrongKindOfTarget');
    expect(game.use('Bonesplitter', at('Memnite')).size('Memnite')).toBe('3/1');
    expect(() => game.cast('Divination').use('Bonesplitter', at('Memnite'))).toThrow('stackNotEmpty');
  });

  it('a regeneration shield saves once', () => {
    const game = duel({ hand: ['Shock', 'Murder'], ...having('Drudge Skeletons') }).use('Drudge Skeletons');
    expect(game.play('Shock', at('Drudge Skeletons')).object('Drudge Skeletons')).toMatchObject({
      zone: 'battlefield',
      tapped: true,
      damage: 0,
    });
    expect(game.play('Murder', at('Drudge Skeletons')).object('Drudge Skeletons').zone).toBe('graveyard');
  });
});

describe('against removal', () => {
  const murdered = (name, may) => played('Murder', { ...at(name), may }, {}, having(name)).object(name).zone;

  it.each([
    ['Gladecover Scout', 'hexproof'],
    ['Striped Riverwinder', 'hexproof'],
    ['Disciple of Grace', 'protection'],
  ])('%s has %s', (name, refusal) => expect(() => murdered(name)).toThrow(refusal));

  it('Darksteel Myr is indestructible', () => expect(murdered('Darksteel Myr')).toBe('battlefield'));

  it.each(['Tomakul Honor Guard', 'Frost Titan'])('%s asks {2} of opponents alone', (name) => {
    expect([murdered(name, false), murdered(name, true)]).toEqual(['battlefield', 'graveyard']);
    expect(played('Murder', { ...at(name), may: false }, having(name)).object(name).zone).toBe('graveyard');
  });
});

describe('in combat', () => {
  const FLYERS = [
    'Assault Griffin',
    'Griffin Sentinel',
    "Healer's Hawk",
    'Wind Drake',
    'Cloudkin Seer',
    'Jeskai Windscout',
    'Nephalia Seakite',
    'Nimbus Naiad',
    'Herald of Torment',
    'Birds of Paradise',
  ];
  const blocked = (attacker, blocker, ...others) =>
    duel(having(attacker), having(blocker, 'Wall of Mist', 'Giant Spider', 'Darksteel Myr', ...others)).combat(
      [attacker],
      { [blocker]: attacker },
    );

  it.each([...FLYERS.map((name) => [name, 'flying']), ['Boggart Brute', 'menace'], ['Severed Legion', 'forbidden']])(
    '%s gets past a Hill Giant',
    (name, refusal) => expect(() => blocked(name, 'Hill Giant')).toThrow(refusal),
  );

  it.each([
    ['Wind Drake', 'Giant Spider'],
    ['Wind Drake', 'Thornweald Archer'],
    ['Severed Legion', 'Memnite'],
    ['Severed Legion', 'Gravedigger'],
    ['Bog Raiders', 'Hill Giant'],
  ])('%s can be blocked by %s', (attacker, blocker) => expect(blocked(attacker, blocker).lives()).toEqual([20, 20]));

  it('swampwalk needs a Swamp of the defender', () => {
    const game = duel(having('Bog Raiders'), having('Hill Giant', 'Swamp'));
    expect(() => game.combat(['Bog Raiders'], { 'Hill Giant': 'Bog Raiders' })).toThrow('forbidden');
    const own = duel(having('Bog Raiders', 'Swamp'), having('Hill Giant'));
    expect(own.combat(['Bog Raiders'], { 'Hill Giant': 'Bog Raiders' }).lives()).toEqual([20, 20]);
  });

  it.each(['Boros Recruit', 'Youthful Knight', 'Attended Knight', 'Thalia, Guardian of Thraben', 'Fencing Ace'])(
    '%s strikes first',
    (name) => {
      const game = blocked(name, 'Coral Merfolk');
      expect([game.object(name).zone, game.object('Coral Merfolk').zone]).toEqual(['battlefield', 'graveyard']);
    },
  );

  it.each(['Typhoid Rats', 'Thornweald Archer'])('%s has deathtouch', (name) => {
    expect(blocked(name, 'Craw Wurm').object('Craw Wurm').zone).toBe('graveyard');
  });

  it.each([
    ['Fencing Ace', [20, 18]],
    ['Child of Night', [22, 18]],
    ["Healer's Hawk", [21, 19]],
    ['Glistener Elf', [20, 20]],
  ])('%s, unblocked, leaves the life totals at %j', (name, lives) =>
    expect(duel(having(name)).combat([name]).lives()).toEqual(lives),
  );

  it('infect poisons', () =>
    expect(duel(having('Glistener Elf')).combat(['Glistener Elf']).state().seats[1].poison).toBe(1));

  it('trample carries over', () => expect(blocked('Colossal Dreadmaw', 'Memnite').lives()).toEqual([20, 15]));

  it.each([
    ['Raging Goblin', 19],
    ['Lightning Elemental', 16],
  ])('%s attacks at once', (name, life) => {
    expect(played(name).combat([name]).lives()).toEqual([20, life]);
  });

  it('vigilance attacks without tapping, and defender not at all', () => {
    const attack = (name) => duel(having('Griffin Sentinel', 'Wall of Mist')).combat([name]);
    expect(attack('Griffin Sentinel').object('Griffin Sentinel').tapped).toBe(false);
    expect(() => attack('Wall of Mist')).toThrow('defender');
  });
});
