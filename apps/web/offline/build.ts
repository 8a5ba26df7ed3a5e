// Adds the service worker to the exported site, with the list of the site's files in it.
import { getManifest } from '@serwist/build';
import { build } from 'esbuild';

const { manifestEntries, warnings } = await getManifest({
  globDirectory: 'out',
  globPatterns: ['**/*'],
  globIgnores: [
    // `uhrwerk serve` answers this one itself.
    'card-sources.json',
    '404.html',
    '_next/data/**',
    '**/*-{cyrillic,greek,vietnamese}-*',
  ],
  dontCacheBustURLsMatching: /^_next\/static\//,
});
// Such as a file that is left out for its size.
if (warnings.length > 0) throw new Error(warnings.join('\n'));

await build({
  entryPoints: ['offline/worker/index.ts'],
  outfile: 'out/sw.js',
  bundle: true,
  minify: true,
  define: { FILES: JSON.stringify(manifestEntries) },
});
