// What a build of src/ holds, whichever bundler makes it.
import { cpSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { globbySync } from 'globby';

export const ROOT = join(import.meta.dirname, '..');

/** A file named `NAME.main.ts` starts a process or a thread, and becomes `NAME.js`. */
export const PROGRAMS = Object.fromEntries(
  globbySync('src/**/*.main.ts', { cwd: ROOT })
    .sort()
    .map((path) => [basename(path, '.main.ts'), path]),
);

/** Adds the files that the programs read as they run. */
export function copyAssets(folder) {
  for (const path of globbySync('src/**/assets/*', { cwd: ROOT }))
    cpSync(join(ROOT, path), join(folder, 'assets', basename(path)));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }\n');
}
