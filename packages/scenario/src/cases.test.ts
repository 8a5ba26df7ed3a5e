import { readdirSync, readFileSync } from 'node:fs';
import { starterCards } from '@uhrwerk/engine/starter';
import { expect, test } from 'vitest';
import { playScenario, readScenario } from './index.ts';

const folder = new URL('../cases/', import.meta.url);
const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.yaml'));

test.each(files)('%s', (file) => {
  const reading = readScenario(readFileSync(new URL(file, folder), 'utf8'), starterCards);
  expect(reading.problem).toBeUndefined();
  const { failure } = playScenario(reading.scenario, starterCards);
  expect(failure && { line: reading.lineOf(failure.path), ...failure }).toBeNull();
});
