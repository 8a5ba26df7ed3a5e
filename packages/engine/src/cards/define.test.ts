import { describe, expect, it } from 'vitest';
import {
  bestow,
  creature,
  defineCard,
  defineFace,
  defineToken,
  described,
  flying,
  non,
  parseTypeLine,
  tapped,
  youControl,
} from './index.ts';

describe('defining a card', () => {
  it('reads a type line', () => {
    expect(parseTypeLine('Legendary Snow Artifact Creature — Time Lord Doctor')).toEqual({
      supertypes: ['legendary', 'snow'],
      types: ['artifact', 'creature'],
      subtypes: ['Time Lord', 'Doctor'],
    });
    expect(parseTypeLine('Creature - Assembly-Worker').subtypes).toEqual(['Assembly-Worker']);
  });

  it('names what it cannot read', () => {
    expect(() => defineFace({ name: 'A', type: 'Artifact Creatur' })).toThrow('Not a type line: Artifact Creatur');
    expect(() => defineFace({ name: 'A', type: 'Instant', cost: '1R' })).toThrow('Not a mana cost: 1R (A)');
  });

  it('takes the colours from the cost, hybrid and Phyrexian symbols included', () => {
    expect(defineFace({ name: 'A', type: 'Instant', cost: '{X}{G/W}{B/P}' }).colors).toEqual(['W', 'B', 'G']);
    expect(defineFace({ name: 'A', type: 'Instant', cost: '{R}', colors: [] }).colors).toEqual([]);
  });

  it('tells no mana cost from {0}', () => {
    expect(defineFace({ name: 'A', type: 'Land', cost: '' }).manaCost).toBeNull();
    expect(defineFace({ name: 'A', type: 'Artifact', cost: '{0}' }).manaCost).toBe('{0}');
  });

  it('gives every face the same keys in the same order', () => {
    const token = defineToken({ size: [1, 1], type: 'Creature — Goblin Wizard' });
    expect(token.name).toBe('Goblin Wizard');
    expect(Object.keys(token)).toEqual(Object.keys(defineFace({ name: 'A', type: 'Land' })));
  });

  it('keeps the printed order when a keyword stands for several abilities', () => {
    const { abilities } = defineFace({ name: 'A', type: 'Creature', abilities: [bestow('{1}'), flying] });
    expect(abilities.map((ability) => ability.kind)).toEqual(['alternativeCost', 'static', 'static', 'keyword']);
  });

  it('joins the names of several faces', () => {
    const faces = [
      { name: 'Up', german: 'Auf', type: 'Instant' },
      { name: 'Down', type: 'Sorcery' },
    ] as const;
    expect(defineCard({ layout: 'split', faces })).toMatchObject({ name: 'Up // Down', german: ['Auf', 'Down'] });
  });
});

it('merges filters without losing a key that comes twice', () => {
  expect(described(creature, youControl)).toEqual({ type: 'creature', controller: 'you' });
  expect(described(non(creature), non(tapped))).toEqual({ not: creature, allOf: [{ not: tapped }] });
});
