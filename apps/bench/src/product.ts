import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { type Browser, chromium } from '@playwright/test';
import which from 'which';

export const inCheckout = (path: string): string => resolve('../..', path);

const COMMAND = inCheckout('apps/cli/dist/uhrwerk.js');

/** A file of the reference material beside the checkout. Without it, this says so and the caller leaves its part out. */
export function sharedFile(path: string): string | null {
  const file = inCheckout(`../shared/${path}`);
  if (existsSync(file)) return file;
  console.log(`  Left out, for want of ../shared/${path}`);
  return null;
}

/** Runs the built command line, and gives what it prints. */
export const uhrwerk = (...args: string[]): string =>
  execFileSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });

/** Serves the built app, and opens Chromium for as long as `use` takes. */
export async function withSite(use: (browser: Browser, url: string) => Promise<void>): Promise<void> {
  const server = spawn(process.execPath, [COMMAND, 'serve', '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [line] = await once(createInterface(server.stdout), 'line');
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? which.sync('chromium') });
    await use(browser, line.slice(line.indexOf('http')).trim()).finally(() => browser.close());
  } finally {
    server.kill();
  }
}
