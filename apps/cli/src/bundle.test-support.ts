import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';

/** A fresh bundle in a scratch folder, which is also its working and its cache folder. */
export function commandLine(nodeOptions: readonly string[] = [], timeout?: number) {
  const folder = mkdtempSync(join(tmpdir(), 'uhrwerk-cli-'));
  const bundle = join(folder, 'dist');

  function save(file: string, content: string | Uint8Array): string {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
    return file;
  }

  beforeAll(() => {
    spawnSync(process.execPath, ['build.js', bundle], { cwd: join(import.meta.dirname, '..'), stdio: 'inherit' });
    save('package.json', '{"type": "module"}');
  }, 60_000);
  afterAll(() => rmSync(folder, { recursive: true }));

  const options = { cwd: folder, env: { ...process.env, XDG_CACHE_HOME: folder }, encoding: 'utf8', timeout } as const;
  const uhrwerk = (...args: string[]) =>
    spawnSync(process.execPath, [...nodeOptions, join(bundle, 'uhrwerk.js'), ...args], options);
  return { folder, save, uhrwerk };
}
