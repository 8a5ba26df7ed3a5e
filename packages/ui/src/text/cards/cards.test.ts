import { starterCardList } from '@uhrwerk/engine/starter';
import { expect, it } from 'vitest';
import { german } from './de.ts';
import { english } from './en.ts';
import { starterCardText } from './index.ts';

const withText = starterCardList.filter((card) => card.faces[0].abilities.length > 0).map((card) => card.name);

it('has a text in both languages for exactly the starter cards that have abilities', () => {
  expect(Object.keys(english).sort()).toEqual(withText.toSorted());
  expect(Object.keys(german).sort()).toEqual(withText.toSorted());
});

it('has the same lines, symbols and figures in both', () => {
  const figures = (name: string, locale: 'en' | 'de') =>
    starterCardText(name, locale).map((line) => line.match(/\{[^}]+\}|\d+/g));
  for (const name of withText) expect(figures(name, 'de'), name).toEqual(figures(name, 'en'));
});

it('has no text for any other name', () => {
  expect(starterCardText('Grizzly Bears', 'en')).toEqual([]);
  expect(starterCardText('constructor', 'de')).toEqual([]);
});
