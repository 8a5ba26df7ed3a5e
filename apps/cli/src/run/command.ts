import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type CardOptions, loadCards } from '../cards/load.ts';
import { EXIT, print, printJson, UsageError } from '../terminal.ts';
import { describeResult, type Reporting, runFile } from './result.ts';

interface RunOptions extends CardOptions, Reporting {
  readonly json?: boolean;
}

export async function run(paths: readonly string[], options: RunOptions): Promise<void> {
  const { json = false } = options;
  const files = paths.flatMap(scenarioFiles);
  const { cards } = await loadCards(options);
  const results = [];
  for (const file of files) {
    const result = await runFile(file, cards, options);
    if (!json) print(describeResult(result));
    results.push(result);
  }
  const passed = results.filter(({ ok }) => ok).length;
  const failed = results.length - passed;
  if (json) printJson({ passed, failed, results });
  else print(`${passed} passed, ${failed} failed`);
  process.exitCode = failed > 0 ? EXIT.failed : EXIT.passed;
}

function scenarioFiles(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`There is no file or folder "${path}".`);
  const files = stats.isDirectory() ? filesBelow(path) : [path];
  if (files.length === 0) throw new UsageError(`The folder "${path}" has no .yaml, .yml or .json file.`);
  return files;
}

function filesBelow(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesBelow(path);
      return /\.(ya?ml|json)$/i.test(entry.name) ? [path] : [];
    });
}
