import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import which from 'which';

// Without either, Playwright looks for a browser of its own.
const executablePath = process.env.CHROMIUM ?? which.sync('chromium', { nothrow: true }) ?? undefined;

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'controls', include: ['src/*.test.ts'], testTimeout: 60_000 } },
      {
        plugins: [storybookTest()],
        test: {
          name: 'stories',
          isolate: false,
          fileParallelism: false,
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({ launchOptions: { executablePath } }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
    ],
  },
});
