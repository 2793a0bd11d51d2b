import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const VERSION = '1.0.0';

/** What npm installs from, since the package is on no registry. */
export const INSTALL_SOURCE = 'github:lumen/bench-action#v1';

/** Starts lumen-bench on a machine that has not installed it. npm 12 fetches from git only with `--allow-git`. */
export const REMOTE_LAUNCHER = `npx --allow-git=root --package ${INSTALL_SOURCE} lumen-bench`;

/** A file of the bundle. Every chunk is in the one folder, beside the entry points. */
export function bundledFile(name: string): string {
  return join(dirname(fileURLToPath(import.meta.url)), name);
}
