// npm run bench -- [SUBJECT...]
//
// Runs each file of src/subjects in a process of its own, bundled as the product is.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';

const all = readdirSync('src/subjects').map((file) => basename(file, '.ts'));
const asked = process.argv.slice(2);
const unknown = asked.find((subject) => !all.includes(subject));
if (unknown) {
  console.error(`There is no subject "${unknown}". There are: ${all.join(', ')}.`);
  process.exit(2);
}
const subjects = asked.length > 0 ? asked : all;

await build({
  entryPoints: subjects.map((subject) => `src/subjects/${subject}.ts`),
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'node',
  mainFields: ['module', 'main'],
  external: ['@playwright/test'],
  banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
  logLevel: 'warning',
});

for (const subject of subjects) {
  console.log(`\n${subject}`);
  const { status } = spawnSync(process.execPath, ['--expose-gc', `dist/${subject}.js`], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
