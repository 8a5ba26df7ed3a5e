// npm install $(npm run -s pack --prefix path/to/uhrwerk)
//
// Packs the libraries into the caller's `vendor` folder, and prints their paths.
import { execSync } from 'node:child_process';
import { globSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './workspace.js';

build('./packages/*');

const vendor = join(process.env.INIT_CWD ?? '.', 'vendor');
mkdirSync(vendor, { recursive: true });
const folders = globSync(join(import.meta.dirname, '../packages/*/dist')).map((folder) => `"${folder}"`);
const packed = execSync(`npm pack --json --loglevel=warn ${folders.join(' ')}`, { cwd: vendor, encoding: 'utf8' });
for (const { filename } of Object.values(JSON.parse(packed))) console.log(`./vendor/${filename}`);
