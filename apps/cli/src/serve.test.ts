import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { listen } from './serve.ts';

const folder = mkdtempSync(join(tmpdir(), 'uhrwerk-serve-'));
const site = join(folder, 'site');
mkdirSync(site);
writeFileSync(join(site, 'index.html'), 'The app');
writeFileSync(join(folder, 'beside.txt'), 'Not the app');

const server = await listen(site, { port: 0, host: '127.0.0.1' });
const { port } = server.address();
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

test('it serves the app, and nothing beside it', async () => {
  expect(await (await fetch(`http://127.0.0.1:${port}/?lang=de`)).text()).toBe('The app');
  // `fetch` would tidy these paths before it sends them.
  for (const path of ['/beside.txt', '/../beside.txt', '/..%2Fbeside.txt', '/..\\beside.txt', '/%E0%A4%A', '/%00']) {
    const [response] = await once(get({ host: '127.0.0.1', port, path, agent: false }), 'response');
    expect(response.resume().statusCode, path).toBe(404);
  }
});

test('a port that is taken gets advice', async () => {
  await expect(listen(site, { port, host: '127.0.0.1' })).rejects.toThrow('Choose another with --port');
});
