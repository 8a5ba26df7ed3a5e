import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import type { CardOptions } from './cards/load.ts';
import { servedCards } from './cards/served.ts';
import { messageOf, print, UsageError } from './terminal.ts';

interface ServeOptions extends CardOptions {
  readonly port: number;
  readonly host: string;
}

export async function serve(site: URL, options: ServeOptions): Promise<void> {
  const server = await listen(fileURLToPath(site), options);
  const { address, family, port } = server.address() as AddressInfo;
  print(`Uhrwerk is at http://${family === 'IPv6' ? `[${address}]` : address}:${port}/`);
}

export async function listen(folder: string, { port, host, ...cards }: ServeOptions): Promise<Server> {
  if (!existsSync(join(folder, 'index.html')))
    throw new UsageError('The web app is not built. Run "npm run build" first.');
  // sirv lists the folder once, and then serves from that list and nothing else.
  const files = sirv(folder, {
    etag: true,
    setHeaders: (response, path) => response.setHeader('Cache-Control', cachingOf(path)),
  });
  const pool = await servedCards(cards);
  const server = createServer((request, response) => {
    const served = pool.get(request.url?.split('?')[0] ?? '');
    if (served) response.writeHead(200, served.headers).end(served.body);
    else files(request, response);
  }).listen(port, host);
  try {
    await once(server, 'listening');
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new UsageError(isTaken ? `Port ${port} is in use. Choose another with --port.` : messageOf(error));
  }
  return server;
}

/** Next.js names these files by their content. */
const cachingOf = (path: string): string =>
  path.startsWith('/_next/static/') ? 'public, max-age=31536000, immutable' : 'no-cache';
