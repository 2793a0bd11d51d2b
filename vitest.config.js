import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BUNDLE } from './__tests__/support/bundle.js';
import { QUICK_BUILD } from './__tests__/support/quick-build.js';

const matchKind = (kind) => `__tests__/**/*.${kind}.test.js`;

/** Commands run from source in the test's process. What must be a process or a thread comes from the quick build. */
const fromSource = { globalSetup: '__tests__/support/quick-build.js', env: { TEST_BUILD: QUICK_BUILD } };

/** Every command is a process of the ncc bundle. */
const fromBundle = { globalSetup: '__tests__/support/bundle.js', env: { TEST_BUILD: BUNDLE } };

/** A file's name says which project it is in. Any other `*.test.js` is in `commands`. */
const KINDS = {
  unit: fromSource,
  bundle: fromBundle,
  slow: fromSource,
  servers: { ...fromBundle, hookTimeout: 900_000 },
};

/** `bundledFile` looks beside its own code, where the source has no programs. */
const findProgramsInQuickBuild = {
  name: 'find-programs-in-quick-build',
  transform(code, id) {
    if (!id.endsWith('/src/support/package.ts')) return undefined;
    return code.replace('import.meta.url', JSON.stringify(pathToFileURL(join(QUICK_BUILD, 'cli.js'))));
  },
};

function defineProject(name, settings) {
  return {
    plugins: [findProgramsInQuickBuild],
    test: { name, isolate: false, testTimeout: 120_000, hookTimeout: 300_000, ...settings },
  };
}

export default defineConfig({
  test: {
    // The tests also wait for processes, so one more worker than cores keeps the cores busy.
    maxWorkers: availableParallelism() + 1,
    projects: [
      ...Object.entries(KINDS).map(([name, settings]) =>
        defineProject(name, { ...settings, include: [matchKind(name)] }),
      ),
      defineProject('commands', {
        ...fromSource,
        include: ['__tests__/**/*.test.js'],
        exclude: [...Object.keys(KINDS).map(matchKind), '__tests__/e2e/**'],
      }),
    ],
  },
});
