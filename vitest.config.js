import { defineConfig } from 'vitest/config';

const UNIT = '__tests__/**/*.unit.test.js';
const SERVERS = '__tests__/**/*.servers.test.js';

/** These tests drive the bundled CLI and action. */
const bundled = { globalSetup: '__tests__/support/bundle.js', testTimeout: 120_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    // The tests mostly wait for processes, so no core need be kept free.
    maxWorkers: '100%',
    isolate: false,
    projects: [
      { extends: true, test: { name: 'unit', include: [UNIT], testTimeout: 120_000 } },
      {
        extends: true,
        test: {
          ...bundled,
          name: 'cli',
          include: ['__tests__/**/*.test.js'],
          exclude: [UNIT, SERVERS, '__tests__/e2e/**'],
        },
      },
      { extends: true, test: { ...bundled, name: 'servers', include: [SERVERS], hookTimeout: 900_000 } },
    ],
  },
});
