import { isWithin, nativeToPosix, relativePath } from '../support/files.js';
import { REMOTE_LAUNCHER } from '../support/package.js';
import { shellWord } from '../support/text.js';

/**
 * The command that starts lumen-bench from `cwd`, for use in hints. `script` is the path that Node was given.
 */
export function launcherOf(script: string, cwd: string): string {
  const path = nativeToPosix(script);
  // A script in npx's cache is not installed, so `npx lumen-bench` would look it up in the npm registry.
  if (path.includes('/_npx/')) return REMOTE_LAUNCHER;
  const [owner, ...inside] = path.split('/node_modules/');
  if (inside.length > 0) return isWithin(owner || '/', cwd) ? 'npx lumen-bench' : 'lumen-bench';
  // A script outside the current folder was most likely started by a link or a wrapper on PATH.
  return isWithin(cwd, script) && path.endsWith('.js')
    ? `node ${shellWord(relativePath(cwd, script))}`
    : 'lumen-bench';
}
