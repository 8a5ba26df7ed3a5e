import { starterCards } from '@uhrwerk/engine/starter';
import { playScenario, readScenario, writeScenario } from '@uhrwerk/scenario';
import { gallery } from '@uhrwerk/scenario/gallery';
import { expect, test } from 'vitest';
import { fileMessage } from './file-messages.ts';

const SLIPS = [
  () => '',
  (line) => `${line}x`,
  (line) => `\t${line}`,
  (line) => `${line}\n${line}`,
  (line) => line.replace(':', 'x:'),
  (line) => line.replace(/: .*/, ': [7]'),
  (line) => line.replace(/: .*/, ':'),
  (line) => line.replaceAll('"', ''),
];

function messageOf(text) {
  const reading = readScenario(text, starterCards);
  return (reading.ok ? playScenario(reading.scenario, starterCards).failure : reading.problem)?.message ?? [];
}

test('whatever is said of a slip in a file can be said in German', { timeout: 60_000 }, () => {
  const messages = [0, 4, 12, 29].flatMap((index) => {
    const { players, script, format } = gallery[index].scenario;
    const lines = writeScenario({ ...(format && { format }), players, script }).split('\n');
    return lines.flatMap((line, at) => SLIPS.flatMap((slip) => messageOf(lines.with(at, slip(line)).join('\n'))));
  });
  expect(new Set(messages).size).toBeGreaterThan(50);
  const unquoted = (message) => fileMessage('de', message).replace(/„.*?“|".*?"/g, '');
  const english = [...new Set(messages)].filter((message) =>
    /\b(the|is|a|not|no|found|you|are)\b/i.test(unquoted(message)),
  );
  expect(english).toEqual([]);
});
