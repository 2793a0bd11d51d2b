import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const VERSION = '1.1.0';

/** The source to give `npm install`. The package is not published on any registry. */
export const INSTALL_SOURCE = 'github:lumen/bench-action#v1';

/** Starts lumen-bench on a machine that has not installed it. npm 12 fetches from git only with `--allow-git`. */
export const REMOTE_LAUNCHER = `npx --allow-git=root --package ${INSTALL_SOURCE} lumen-bench`;

/** The path of a file in `dist/`. Whichever chunk this code is bundled into lies in that same folder. */
export function bundledFile(name: string): string {
  return join(dirname(fileURLToPath(import.meta.url)), name);
}

/** A user's module runs in its own process, so that its crash, hang or exit cannot stop lumen-bench. */
export function moduleHostCommand(...args: string[]): string[] {
  return [process.execPath, bundledFile('module-host.js'), ...args];
}
