import { defineConfig } from 'vitest/config';
import { BUNDLE } from '../support/bundle.js';

// run.js uses this config. It installs the clients first.
export default defineConfig({
  test: {
    include: ['__tests__/clients/*.clients.js'],
    globalSetup: ['__tests__/clients/only-loopback.js', '__tests__/support/bundle.js'],
    env: { TEST_BUILD: BUNDLE },
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
