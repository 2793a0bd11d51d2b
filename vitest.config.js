import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.js'],
    globalSetup: '__tests__/support/bundle.js',
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
