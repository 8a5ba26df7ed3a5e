import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { starterCards } from '@uhrwerk/engine/starter';
import { readScenario } from '../src/read/read.ts';

const folder = new URL('../gallery/', import.meta.url);

const situations = readdirSync(folder)
  .filter((file) => file.endsWith('.yaml'))
  .sort()
  .map((file) => {
    const reading = readScenario(readFileSync(new URL(file, folder), 'utf8'), starterCards);
    if (!reading.ok) throw new Error(`gallery/${file}:${reading.problem.line}: ${reading.problem.message}`);
    return { id: file.replace(/\.yaml$/, ''), scenario: reading.scenario };
  });

const literal = JSON.stringify(JSON.stringify(situations));
writeFileSync(
  new URL('../src/gallery.generated.ts', import.meta.url),
  `export const situations = JSON.parse(${literal});\n`,
);
