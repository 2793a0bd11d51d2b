import { defineConfig } from 'vitest/config';

// run.js uses this config. It installs the clients first.
export default defineConfig({
  test: {
    include: ['__tests__/clients/*.clients.js'],
    globalSetup: ['__tests__/clients/only-loopback.js', '__tests__/support/bundle.js'],
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
