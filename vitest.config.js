import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.[jt]s'],
    globals: true,
    globalSetup: '__tests__/support/gemini-cli.js',
    setupFiles: '__tests__/support/setup.js',
    // Loading the source anew for each file would take longer than most files' tests.
    isolate: false,
    // One more than the cores, since a few tests mostly wait.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
