// What the root scripts share. They run before anything is installed, so they use Node alone.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const { bin, packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

export const bundle = join(root, bin.uhrwerk);

const env = {
  ...process.env,
  NEXT_TELEMETRY_DISABLED: '1',
  TURBO_TELEMETRY_DISABLED: '1',
  // `npm install --global` and `npm pack --dry-run` hand their flags down to `prepare`, and they are not meant for npx.
  npm_config_global: 'false',
  npm_config_dry_run: 'false',
};

/** Exits if the command fails. */
function pnpm(args, output) {
  const command = ['npx', '--yes', packageManager, ...args].join(' ');
  const { status } = spawnSync(command, { cwd: root, env, shell: true, stdio: ['ignore', output, 'inherit'] });
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs, then runs a task in every package that has it. */
export function turbo(args, output = process.stdout) {
  pnpm(['install', '--frozen-lockfile', '--config.confirm-modules-purge=false'], output);
  pnpm(['exec', 'turbo', 'run', '--log-order=grouped', '--log-prefix=none', ...args], output);
}

/** Logs to stderr, so that what follows a build has stdout to itself. */
export function build(...packages) {
  turbo(['build', ...packages.map((name) => `--filter="${name}"`)], process.stderr);
}

/** The root package's `bin`: the command line, with the site that it serves beside it. */
export function buildApp(...morePackages) {
  build('@uhrwerk/cli', '@uhrwerk/web', ...morePackages);
  const site = join(bundle, '../site');
  rmSync(site, { recursive: true, force: true });
  cpSync(join(root, 'apps/web/out'), site, { recursive: true });
}
