import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.js'],
    exclude: ['__tests__/e2e/**'],
    globalSetup: '__tests__/support/bundle.js',
    // The tests mostly wait for processes, so no core need be kept free.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
