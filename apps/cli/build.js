import { rmSync } from 'node:fs';
import { build } from 'esbuild';

const [outdir = 'dist'] = process.argv.slice(2);

// The site beside the chunks is the root build's, and stays.
rmSync(`${outdir}/chunks`, { recursive: true, force: true });

await build({
  entryPoints: { uhrwerk: 'src/main.ts', 'simulate-job': 'src/simulate/job.ts' },
  outdir,
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  minifySyntax: true,
  minifyWhitespace: true,
  format: 'esm',
  platform: 'node',
  target: 'node26',
  mainFields: ['module', 'main'],
  // The CommonJS libraries among the dependencies require Node's own modules.
  banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
  logLevel: 'warning',
});
