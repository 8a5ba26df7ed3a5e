// npm run cases -- FOLDER... [--cards POOL]
//
// Runs folders of scenarios from outside the project on a fresh build. Every one must pass, except those listed in
// wrong-cases.json as `{ "file": "FOLDER/NAME.yaml", "rule": "601.2f", "reason": "..." }`, where `rule` shows that the
// case expects the wrong thing. Those must fail, so that the list cannot go stale.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { normalize, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build, bundle } from './workspace.js';

const wrongCases = JSON.parse(readFileSync(new URL('wrong-cases.json', import.meta.url), 'utf8'));
const { values, positionals: folders } = parseArgs({ options: { cards: { type: 'string' } }, allowPositionals: true });
const pool = values.cards ? ['--cards', values.cards] : [];

function run(args, output) {
  const options = { encoding: 'utf8', maxBuffer: Number.POSITIVE_INFINITY, stdio: ['ignore', output, 'inherit'] };
  return spawnSync(process.execPath, [bundle, 'run', ...args, ...pool], options);
}

const exceptionFor = ({ file }) => wrongCases.find((wrong) => resolve(file).endsWith(normalize(`/${wrong.file}`)));

build('@uhrwerk/cli');
process.chdir(process.env.INIT_CWD ?? '.');

const { stdout, status } = run([...folders, '--json'], 'pipe');
if (status !== 0 && status !== 1) process.exit(status ?? 1);

const { results } = JSON.parse(stdout);
const passed = results.filter((result) => result.ok && !exceptionFor(result));
const failed = results.filter((result) => !result.ok && !exceptionFor(result)).map(({ file }) => file);
const excused = results.filter((result) => !result.ok && exceptionFor(result));
const stale = results.filter((result) => result.ok && exceptionFor(result));

if (failed.length > 0) run(failed, 'inherit');
for (const { file, rule, reason } of excused.map(exceptionFor)) console.log(`${file} is wrong by ${rule}: ${reason}`);
for (const { file } of stale) console.log(`${file} passes, though it is listed as wrong`);

const faults = failed.length + stale.length;
console.log(`cases: ${passed.length} passed, ${faults} failed, ${excused.length} skipped`);
process.exitCode = faults > 0 || passed.length === 0 ? 1 : 0;
