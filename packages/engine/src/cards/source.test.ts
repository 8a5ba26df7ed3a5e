import { describe, expect, it, vi } from 'vitest';
import {
  type CardSource,
  cardSource,
  combineSources,
  defineCard,
  lazyCardSource,
  nameTable,
  nearest,
} from './index.ts';

const facts = (name: string, german?: string) => ({ name, german, type: 'Instant' });
const card = (name: string, german?: string) => defineCard(facts(name, german));
const cards = cardSource([
  card('Birds of Paradise', 'Paradiesvögel'),
  card('Blaze', 'Heiße Glut'),
  card("Man-o'-War"),
  card('Thalia, Guardian of Thraben'),
  card('Aether Vial'),
  card('Paradise Druid', 'Blaze'),
  card('First Twin', 'Zwilling'),
  card('Second Twin', 'Zwilling'),
  defineCard({ layout: 'split', faces: [facts('Fire', 'Feuer'), facts('Ice', 'Eis')] }),
]);

function found(source: CardSource, name: string) {
  const match = source.find(name);
  return match.kind === 'found' ? [match.card.name, match.face] : match;
}

describe('finding a card by name', () => {
  it.each([
    ['  birds OF\u00a0paradise ', 'Birds of Paradise'],
    ['\ufeffParadiesvogel', 'Birds of Paradise'],
    ['Paradiesvoegel', 'Birds of Paradise'],
    ['Paradiesvo\u0308gel', 'Birds of Paradise'],
    ['HEISSE GLUT', 'Blaze'],
    ['Man-o’-War', "Man-o'-War"],
    ['man o´ war', "Man-o'-War"],
    ['Thalia Guardian of Thraben', 'Thalia, Guardian of Thraben'],
    ['Æther Vial', 'Aether Vial'],
    ['fire/ice', 'Fire // Ice'],
    ['Feuer // Eis', 'Fire // Ice'],
  ])('%s is %s', (typed, name) => expect(found(cards, typed)).toEqual([name, null]));

  it('selects a face by its name', () => {
    expect(found(cards, 'fire')).toEqual(['Fire // Ice', 0]);
    expect(found(cards, 'Eis')).toEqual(['Fire // Ice', 1]);
  });

  it('prefers an English name to a translated one', () => {
    expect(found(cards, 'blaze')).toEqual(['Blaze', null]);
  });

  it('lists the cards that share a name', () => {
    expect(cards.find('zwilling')).toEqual({ kind: 'ambiguous', candidates: ['First Twin', 'Second Twin'] });
  });

  it.each([
    ['Brids of Paradice', ['Birds of Paradise']],
    ['Paradisvögel', ['Paradiesvögel']],
    ['Thalia', ['Thalia, Guardian of Thraben']],
    ['constructor', []],
    ['', []],
  ])('has suggestions for "%s"', (typed, suggestions) => {
    expect(cards.find(typed)).toEqual({ kind: 'unknown', suggestions });
  });
});

it('searches beginnings before middles, up to a limit', () => {
  expect(cards.search('paradi', 5)).toEqual(['Paradiesvögel', 'Paradise Druid', 'Birds of Paradise']);
  expect(cards.search('paradi', 2)).toEqual(['Paradiesvögel', 'Paradise Druid']);
});

it('finds the nearest of any names', () => {
  expect(nearest('Batlefield', ['hand', 'battlefield'])).toEqual(['battlefield']);
  expect(nearest('Bne', ['Ana', 'Ben'], 1)).toEqual(['Ben']);
  expect(nearest('sideboard', ['hand', 'battlefield'])).toEqual([]);
});

it('reads the names of a lazy source once, and only when it must', () => {
  const names = vi.fn(() => [{ name: 'Blaze', aliases: ['Heiße Glut', 'Lohe'] }]);
  const lazy = lazyCardSource(cards.get, () => nameTable(names()));
  expect(found(lazy, 'Blaze')).toEqual(['Blaze', null]);
  expect(names).not.toHaveBeenCalled();
  expect([found(lazy, 'lohe'), found(lazy, 'heiße glut')]).toEqual([
    ['Blaze', null],
    ['Blaze', null],
  ]);
  expect(names).toHaveBeenCalledOnce();
});

it('takes a face that is also listed by itself for that face', () => {
  const lazy = lazyCardSource(cards.get, () => nameTable([{ name: 'Fire // Ice', aliases: ['Eis', 'Feuer // Eis'] }]));
  expect(found(lazy, 'Eis')).toEqual(['Fire // Ice', 1]);
});

describe('combined sources', () => {
  const combined = combineSources(cards, cardSource([card('Blaze', 'Lohe'), card('Blade'), card('Twincast')]));

  it("use the first source's card under a later source's name", () => {
    expect(combined.find('Lohe')).toEqual({ kind: 'found', card: cards.get('Blaze'), face: null });
  });

  it('merge suggestions and searches', () => {
    expect(combined.find('Blame')).toEqual({ kind: 'unknown', suggestions: ['Blaze', 'Blade'] });
    expect(combined.search('twin', 2)).toEqual(['Twincast', 'First Twin']);
  });
});
