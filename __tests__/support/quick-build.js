import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { copyAssets, PROGRAMS, ROOT } from '../../scripts/programs.js';
import { buildIfStale } from './bundle.js';

/** ncc takes most of a minute. This build of the same programs takes a second, for tests that need a process. */
export const QUICK_BUILD = join(ROOT, '.build/quick');

export function buildQuickly(folder) {
  rmSync(folder, { recursive: true, force: true });
  buildSync({
    absWorkingDir: ROOT,
    entryPoints: PROGRAMS,
    outdir: folder,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.11',
    mainFields: ['module', 'main'],
    define: { __filename: 'import.meta.url' },
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
    logLevel: 'error',
  });
  copyAssets(folder);
}

export function setup() {
  buildIfStale(QUICK_BUILD, buildQuickly);
}
