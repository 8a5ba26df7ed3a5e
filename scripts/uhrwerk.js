// The command line of this checkout. It is built if it is missing, and rebuilt by `npm run build`.
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { buildApp, bundle } from './workspace.js';

if (!existsSync(bundle)) buildApp();

// npm runs scripts in the root, but the user's paths start where they typed the command.
process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(bundle).href);
