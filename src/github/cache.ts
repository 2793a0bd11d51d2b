import { info } from '@actions/core';
import { messageOf } from '../support/errors.js';
import { relativePath } from '../support/files.js';
import { TIMED_OUT, withTimeout } from '../support/timing.js';
import { warn } from './annotations.js';
import { workspaceOf } from './job.js';

const RESTORE_MILLISECONDS = 20_000;
const SAVE_MILLISECONDS = 30_000;

type Toolkit = typeof import('@actions/cache');

/**
 * For each `key`, restores the cache entry with that key, or else the newest one that starts with `prefix`.
 */
export function restoreFolder(folder: string, what: string, entries: { key: string; prefix: string }[]) {
  return withCache(`restore ${what}`, RESTORE_MILLISECONDS, async ({ restoreCache }) => {
    for (const { key, prefix } of entries) {
      const found = await restoreCache([patternFor(folder)], key, [prefix]);
      info(found ? `Restored ${what} from the cache (${found}).` : `The cache does not hold ${what}.`);
    }
  });
}

export function saveFolder(folder: string, what: string, key: string): Promise<void> {
  return withCache(`save ${what}`, SAVE_MILLISECONDS, async ({ saveCache }) => {
    if ((await saveCache([patternFor(folder)], key)) !== -1) info(`Saved ${what} to the cache (${key}).`);
  });
}

/**
 * A cache that is missing, corrupt or down gives a warning after a limited wait. It never changes the
 * verdict.
 */
async function withCache(task: string, milliseconds: number, work: (toolkit: Toolkit) => Promise<void>) {
  // The toolkit is large, so it is loaded only if the runner offers a cache.
  if (!process.env.ACTIONS_RESULTS_URL && !process.env.ACTIONS_CACHE_URL) return;
  try {
    const toolkit = await import('@actions/cache');
    if (toolkit.isFeatureAvailable() && (await withTimeout(milliseconds, work(toolkit))) === TIMED_OUT)
      throw new Error(`no answer in ${milliseconds / 1000} s`);
  } catch (error) {
    warn(
      `The cache did not ${task} (${messageOf(error)}). The verdict stands; \`cache: false\` stops using it.`,
    );
  }
}

/**
 * The path to pass to @actions/cache. It is relative, because restoring an entry needs the same path string
 * as saving it, and absolute paths differ between runners. It is escaped, because it is read as a glob.
 */
function patternFor(folder: string): string {
  return `./${relativePath(workspaceOf(process.env), folder).replace(/[[*?]/g, '[$&]')}`;
}
