// `npm pack` and an install from a git URL build the app here. The build begins with `pnpm install`, which calls
// `prepare` too: that call must do nothing.
import { basename } from 'node:path';
import { buildApp } from './workspace.js';

const { npm_execpath: client = '', npm_command: command } = process.env;
const isWorkspaceInstall = basename(client).startsWith('pnpm') && command !== 'pack' && command !== 'publish';

if (!isWorkspaceInstall) buildApp();
