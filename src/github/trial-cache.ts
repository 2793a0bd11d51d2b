import { dirname } from 'node:path';
import { getState, saveState } from '@actions/core';
import { stateFolder } from '../support/files.js';
import { restoreFolder, saveFolder } from './cache.js';
import { type Job, stepKey } from './job.js';

const WHAT = "the trial's finished runs";
const STATE = 'unsavedTrial';
/** The pause between saves. Each save creates a cache entry, and GitHub limits the rate of new entries. */
const PAUSE_MILLISECONDS = 30_000;

interface CacheEntry {
  folder: string;
  prefix: string;
}

/**
 * Runs a trial and keeps its finished runs in the Actions cache, since they cost money. They are cached
 * during the trial, in case the CI runner dies. If this step is cancelled, the action's post step caches the
 * rest. A later job for the same commit restores the newest cache entry and resumes.
 */
export async function withTrialCache<Result>(
  job: Job,
  trial: (onRunSaved: () => void) => Promise<Result>,
): Promise<Result> {
  const commit = job.checkout.commit ?? job.context.env.GITHUB_SHA;
  const entry = {
    folder: stateFolder(dirname(job.config), 'trial'),
    prefix: `lumen-bench-trial-${stepKey(job)}-${job.inputs.shard?.index ?? 1}-${commit}-`,
  };
  await restoreFolder(entry.folder, WHAT, [{ key: entry.prefix, prefix: entry.prefix }]);
  saveState(STATE, entry);

  let saving = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  let nextSave = 0;
  const saveNow = () => {
    [timer, nextSave] = [undefined, Date.now() + PAUSE_MILLISECONDS];
    return (saving = saving.then(() => save(entry)));
  };
  const result = await trial(() => {
    timer ??= setTimeout(() => void saveNow(), Math.max(0, nextSave - Date.now()));
  });
  clearTimeout(timer);
  // A finished trial has deleted its saved runs. Cache that state too, or the next job would restore an
  // earlier entry and resume from it.
  await saveNow();
  saveState(STATE, '');
  return result;
}

/** The post step calls this to save the finished runs of a trial that was cancelled or killed. */
export async function saveInterruptedTrial(): Promise<void> {
  const state = getState(STATE);
  if (state) await save(JSON.parse(state) as CacheEntry);
}

function save({ folder, prefix }: CacheEntry): Promise<void> {
  return saveFolder(folder, WHAT, `${prefix}${Date.now()}`);
}
