import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import which from 'which';

// Without either, Playwright looks for a browser of its own.
const executablePath = process.env.CHROMIUM ?? which.sync('chromium', { nothrow: true }) ?? undefined;

export default defineConfig({
  plugins: [storybookTest()],
  test: {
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
});
