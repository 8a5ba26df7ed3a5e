import { describe, expect, it } from 'vitest';
import { holding } from '../../test/mana-sources.ts';
import { aSpell, creature, described } from '../cards/index.ts';
import { fork } from '../state/game.ts';
import { setPlayer } from '../state/objects.ts';
import { spendFromPool } from './pool.ts';
import { parseMana } from './symbols.ts';

const mana = (type, extras = {}) => ({ type, source: null, snow: false, only: null, ...extras });
const [W, U, G] = ['W', 'U', 'G'].map((type) => mana(type));
const snowG = mana('G', { snow: true });
const creatureG = mana('G', { only: described(creature, aSpell) });

function spent(pool, cost, { purpose = 'Spell', keep } = {}) {
  const { match, idOf } = holding('{0}', ['Elf'], { hand: ['Bear'] });
  const game = fork(match.table());
  setPlayer(game, 0, { pool });
  return spendFromPool(game, 0, parseMana(cost), purpose && idOf(purpose), keep && parseMana(keep));
}

describe('spending from the pool', () => {
  it('pays each symbol with its type, or nothing at all', () => {
    expect(spent([W, U, G], '{1}{W}')).toEqual([W, U]);
    expect(spent([W, U], '{W}{W}')).toBeNull();
    expect(spent([W], '{C}')).toBeNull();
  });

  it('saves snow mana for {S}', () => {
    expect(spent([snowG, G], '{G}{S}')).toHaveLength(2);
    expect(spent([snowG, G], '{G}')).toEqual([G]);
    expect(spent([snowG, W], '{G}{S}')).toBeNull();
  });

  it('spends restricted mana first, and only on what it allows', () => {
    expect(spent([G, creatureG], '{G}', { purpose: 'Bear' })).toEqual([creatureG]);
    for (const purpose of ['Spell', 'Elf', null]) expect(spent([creatureG], '{G}', { purpose })).toBeNull();
  });

  it('leaves as much as it can for the waiting cast', () => {
    expect(spent([W, U], '{1}', { keep: '{W}{R}' })).toEqual([U]);
    expect(spent([W], '{1}', { keep: '{W}' })).toEqual([W]);
  });
});
