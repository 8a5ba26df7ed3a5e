import { defineConfig } from 'vitest/config';

// No test mocks a module, so the files can share one loaded and warmed-up compiler.
export default defineConfig({ test: { isolate: false, testTimeout: 60_000 } });
