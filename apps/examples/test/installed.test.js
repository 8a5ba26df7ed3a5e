// Installs the libraries into a new project with the README's line, and uses them there.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { chromium, expect } from '@playwright/test';
import { build } from 'esbuild';
import { preview } from 'vite';
import which from 'which';
import manifest from '../package.json' with { type: 'json' };
import { PRINTS } from './expected.js';

const LIBRARIES = ['engine', 'scenario', 'oracle', 'ui'];
const project = mkdtempSync(join(tmpdir(), 'uhrwerk-user-'));
const save = (file, text) => writeFileSync(join(project, file), text);

// A user's shell has nothing that the package manager hands down to scripts.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(p?npm_|INIT_CWD|NODE_PATH)/.test(name)),
);

function shell(command, cwd = project) {
  try {
    return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch ({ stdout, stderr }) {
    assert.fail(`${command}\n${stdout}${stderr}`);
  }
}

/** Such as `@uhrwerk/engine/bots`. Styles and the script of a worker are no modules to import. */
const entryPoints = () =>
  LIBRARIES.flatMap((library) => {
    const { name, exports } = JSON.parse(readFileSync(join(project, `node_modules/@uhrwerk/${library}/package.json`)));
    return Object.keys(exports).flatMap((path) => (/\.css$|-worker$/.test(path) ? [] : name + path.slice(1)));
  });

const bundle = (contents, options) =>
  build({ stdin: { contents, resolveDir: project }, bundle: true, format: 'esm', write: false, ...options });

before(() => {
  const versions = { ...manifest.dependencies, ...manifest.devDependencies };
  const template = ['react', 'react-dom', 'vite', 'typescript', '@types/node', '@types/react', '@types/react-dom'];
  const dependencies = Object.fromEntries(template.map((name) => [name, versions[name]]));
  save('package.json', JSON.stringify({ private: true, type: 'module', dependencies }));
  shell(`npm install $(npm run -s pack --prefix "${resolve('../..')}") @xstate/react`);
  for (const folder of ['node', 'react']) cpSync(folder, join(project, folder), { recursive: true });
  save(
    'node/all.ts',
    entryPoints()
      .map((name, index) => `export * as e${index} from '${name}';`)
      .join('\n'),
  );
});
after(() => rmSync(project, { recursive: true }));

for (const library of LIBRARIES) {
  test(`@uhrwerk/${library} passes publint`, () => {
    shell(`publint run --strict "${project}/vendor/uhrwerk-${library}-${manifest.version}.tgz"`, '.');
  });
}

test('every entry point loads in Node', () => void shell('node node/all.ts'));

test('every entry point bundles for a browser', async () => {
  assert.deepEqual((await bundle("export * from './node/all.ts';", { platform: 'browser' })).warnings, []);
});

for (const [file, output] of Object.entries(PRINTS)) {
  test(`${file} runs`, () => assert.match(shell(`node node/${file}`), output));
}

test('the types check, and catch a mistake', () => {
  save(
    'node/mistake.ts',
    `import type { Input } from '@uhrwerk/engine';
     // @ts-expect-error
     export const input: Input = { type: 'cast', card: 'Lightning Bolt' };`,
  );
  const compilerOptions = { module: 'nodenext', target: 'esnext', jsx: 'react-jsx', strict: true, noEmit: true };
  const types = ['node', 'vite/client'];
  save('tsconfig.json', JSON.stringify({ compilerOptions: { ...compilerOptions, types } }));
  shell('npx tsc');
});

test('the engine is at most 100 kB gzipped', async (t) => {
  const { outputFiles } = await bundle("export * from '@uhrwerk/engine';", { minify: true, external: ['xstate'] });
  const { length } = gzipSync(outputFiles[0].contents, { level: 9 });
  t.diagnostic(`${length} bytes`);
  assert.ok(length <= 100_000, `${length} bytes`);
});

test('the React example plays a game, with styled components', async (t) => {
  shell('npx vite build react');
  const server = await preview({ root: join(project, 'react'), preview: { host: '127.0.0.1', port: 0 } });
  t.after(() => server.close());
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? which.sync('chromium') });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);

  const button = page.getByRole('button', { name: 'Play a turn' });
  await expect(button).toHaveCSS('border-top-style', 'solid');
  await expect(page.getByRole('button', { name: /, 20 life/ })).toHaveCount(2);
  for (let turn = 0; turn < 200 && (await button.isVisible()); turn++) await button.click();
  await expect(page.getByRole('heading', { name: /^Winner: \w/ })).toBeVisible();
});
