import { starterCards } from '@uhrwerk/engine/starter';
import { expect, test } from 'vitest';
import { gallery } from './gallery.ts';
import { playScenario, readScenario, writeScenario } from './index.ts';

test.each(gallery)('$id passes', ({ scenario }) => {
  expect(playScenario(scenario, starterCards).failure).toBeNull();
});

test('every situation has a topic, a check, and its text and prediction in both languages', () => {
  expect(gallery.length).toBeGreaterThan(0);
  for (const { id, scenario } of gallery) {
    const { title, note, predict, de, topic, script } = scenario;
    expect([title, note, predict, de?.predict, de?.title, de?.note, topic].every(Boolean), id).toBe(true);
    expect(
      script?.some((entry) => 'expect' in entry),
      id,
    ).toBe(true);
  }
});

test('every situation reads back as it was written', () => {
  for (const { scenario } of gallery) {
    const reading = readScenario(writeScenario(scenario), starterCards);
    expect(reading.ok && reading.scenario).toEqual({ version: 1, ...scenario });
  }
});
