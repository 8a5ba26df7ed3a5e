import { starterCards } from '@uhrwerk/engine/starter';
import { expect, test } from 'vitest';
import { LOCALES } from '../message.ts';
import { paraphrase } from './paraphrase.ts';

const ARRIVAL = {
  kind: 'triggered',
  on: [{ type: 'move', subject: 'self', to: 'battlefield' }],
  body: {
    targets: [{ among: 'opponents' }],
    effects: [{ kind: 'discard', player: { kind: 'target', index: 0 }, count: 2, random: true }],
  },
};

test('an ability is told in either language', () => {
  expect(paraphrase('en', ARRIVAL)).toEqual([
    'when: this object enters',
    'target 1: an opponent',
    'target 1: discard 2 cards, at random',
  ]);
  expect(paraphrase('de', ARRIVAL)).toEqual([
    'wenn: dieses Objekt kommt ins Spiel',
    'Ziel 1: ein Gegner',
    'Ziel 1: 2 Karten abwerfen, zufällig',
  ]);
});

test('what has no phrase is still shown', () => {
  const effects = [
    { kind: 'windUp', turns: 3 },
    { kind: 'tap', what: 'self', veryGently: true },
  ];
  expect(paraphrase('en', { kind: 'spell', body: { effects } })).toEqual([
    'wind up, turns: 3',
    'tap this object, very gently',
  ]);
});

test.each(LOCALES)('in %s, no starter card is told with a gap', (locale) => {
  const faces = starterCards.search('', 10_000).flatMap((name) => starterCards.get(name)?.faces ?? []);
  const lines = faces.flatMap(({ abilities }) => abilities).flatMap((ability) => paraphrase(locale, ability));
  expect(lines.length).toBeGreaterThan(100);
  expect(lines.filter((line) => /undefined|\[object|^\s*$/.test(line))).toEqual([]);
});
