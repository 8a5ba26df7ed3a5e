import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as engine from '@uhrwerk/engine';
import { PRINTS } from './expected.js';

const read = (file) => readFileSync(file, 'utf8');

for (const file of readdirSync('node')) {
  test(`${file} runs`, () => {
    assert.match(execFileSync(process.execPath, [`node/${file}`], { encoding: 'utf8' }), PRINTS[file]);
  });
}

test('the README and the reference show the first example as it is, in ten lines', () => {
  const example = read('node/cast.ts');
  for (const page of ['README.md', 'docs/api.md']) assert.ok(read(`../../${page}`).includes(example), page);
  assert.ok(example.trim().split('\n').length <= 10);
});

test('the reference describes everything that the engine exports', () => {
  const reference = read('../../docs/api.md');
  const missing = Object.keys(engine).filter((name) => !new RegExp(`\`${name}[\`(]`).test(reference));
  assert.deepEqual(missing, []);
});
