import { starterCards } from '@uhrwerk/engine/starter';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { gallery } from './gallery.ts';
import { playScenario, readScenario } from './index.ts';

/** Every value of a scenario, with the map or list that holds it. */
const placesIn = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    { holder, key, value },
    ...(typeof value === 'object' && value !== null ? placesIn(value) : []),
  ]);

const scenarios = gallery.map(({ scenario: { players, format, turn, script } }) => ({ players, format, turn, script }));
const valuesByKey = Map.groupBy(placesIn(scenarios), ({ key, value }) => (/^\d/.test(key) ? typeof value : key));
const ODD = [null, 0, -1, 9_999, 0.5, true, '', '__proto__', 'constructor', 'Ana', '0 Forest', 'Ben@9', [], {}, [[]]];

/** Mostly a value that another scenario has under the same key, so that the file gets past the reader. */
function mutate(scenario, [where, which]) {
  const places = placesIn(scenario);
  const { holder, key, value } = places[where % places.length];
  const kin = valuesByKey.get(/^\d/.test(key) ? typeof value : key) ?? [{ value }];
  holder[key] = structuredClone(
    which % 4 === 0 ? ODD[(which >> 2) % ODD.length] : kin[(which >> 2) % kin.length].value,
  );
}

test('a scenario with any of its values replaced is refused with a line, fails or passes: it never crashes', async () => {
  const number = fc.noBias(fc.nat());
  const edits = fc.array(fc.tuple(number, number), { minLength: 1, maxLength: 3 });
  let played = 0;
  const property = fc.property(fc.constantFrom(...scenarios), edits, (original, list) => {
    const scenario = JSON.parse(JSON.stringify(original));
    for (const edit of list) mutate(scenario, edit);
    const text = JSON.stringify(scenario);
    const reading = readScenario(text, starterCards);
    if (!reading.ok) return void expect(reading.problem.line).toBe(1);
    played++;
    const { failure } = playScenario(reading.scenario, starterCards);
    expect(failure?.kind, `${failure?.message} in ${text}`).not.toBe('crash');
  });
  const numRuns = Number(process.env.FUZZ_RUNS ?? 500);
  await fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  expect(played).toBeGreaterThan(numRuns / 5);
});
