// The direction of imports is a matter of patterns in biome.json. This shows that they catch what they are meant to.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';

const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
const scratch = mkdtempSync(join(tmpdir(), 'uhrwerk-lint-'));
after(() => rmSync(scratch, { recursive: true }));
copyFileSync(new URL('../biome.json', import.meta.url), join(scratch, 'biome.json'));
writeFileSync(join(scratch, 'package.json'), '{ "name": "scratch" }');

function lint(folder, source) {
  const file = join('packages', folder, 'sample.ts');
  mkdirSync(dirname(join(scratch, file)), { recursive: true });
  writeFileSync(join(scratch, file), source);
  const args = [biome, 'lint', '--vcs-enabled=false', '--reporter=github', file];
  return spawnSync(process.execPath, args, { cwd: scratch, encoding: 'utf8' });
}

const FORBIDDEN = [
  ['engine/src/casting', '@uhrwerk/scenario', 'noUndeclaredDependencies'],
  ['engine/src/casting', 'node:fs', 'noNodejsModules'],
  ['engine/src/combat', '../turn/chart.ts'],
  ['engine/src/combat', '../starter/index.ts'],
  ['engine/src/state', '../events/perform.ts'],
  ['engine/src/cards/words', '../../casting/cost.ts'],
  ['engine/src/table', '../cards/card.ts'],
  ['engine/src/clockwise', '../state/state.ts'],
  ['scenario/src', '@uhrwerk/ui/text'],
  ['scenario/src', '../../engine/src/run/run.ts'],
  ['ui/src', '../../../apps/web/app/page.tsx'],
  ['ui/src/text', 'react'],
];

for (const [folder, path, rule = 'noRestrictedImports'] of FORBIDDEN) {
  test(`${folder} may not import ${path}`, () => {
    assert.match(lint(folder, `export { thing } from '${path}';`).stdout, new RegExp(rule));
  });
}

test('a rule may import the state', () => {
  assert.equal(lint('engine/src/combat', "export { thing } from '../state/state.ts';").status, 0);
});

test('a floating promise is caught', () => {
  assert.match(lint('ui/src', 'async function save() {}\nsave();').stdout, /noFloatingPromises/);
});

test('an open switch is caught', () => {
  const source = "export function f(way: 'left' | 'right') { switch (way) { case 'left': break; } }";
  assert.match(lint('ui/src', source).stdout, /useExhaustiveSwitchCases/);
});
