import { defineConfig } from '@playwright/test';
import which from 'which';

const PORT = 4173;

export default defineConfig({
  testDir: 'tests',
  workers: 1,
  // A test that passes only then is listed as flaky.
  retries: 1,
  reporter: 'list',
  use: {
    // Served from above its folder, so every test also shows that the site works under a sub-path.
    baseURL: `http://127.0.0.1:${PORT}/out/`,
    // It would store the whole site for each test.
    serviceWorkers: 'block',
    locale: 'en-GB',
    viewport: { width: 1440, height: 900 },
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? which.sync('chromium'),
      // No test reaches a host beyond this machine.
      args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'],
    },
  },
  webServer: { command: `sirv . --host 127.0.0.1 --port ${PORT} --dev --quiet`, url: `http://127.0.0.1:${PORT}/out/` },
});
