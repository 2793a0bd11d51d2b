import { dirname } from 'node:path';
import { getState, saveState } from '@actions/core';
import { stateFolder } from '../support/files.js';
import { restoreFolder, saveFolder } from './cache.js';
import { type Job, stepKey } from './job.js';

const WHAT = "the trial's finished runs";
const STATE = 'unsavedTrial';
/** Entries cannot be changed, so each save is a new one, and the cache limits how fast they may come. */
const PAUSE_MILLISECONDS = 30_000;

interface Place {
  folder: string;
  prefix: string;
}

/**
 * Runs a trial so that no paid run is lost: its runs are saved as they finish, for a runner that dies, and the
 * post step saves the rest where this one is cancelled. The newest entry for the commit is the one restored.
 */
export async function resumable<Result>(
  job: Job,
  trial: (onRunSaved: () => void) => Promise<Result>,
): Promise<Result> {
  const commit = job.checkout.commit ?? job.context.env.GITHUB_SHA;
  const place = {
    folder: stateFolder(dirname(job.config), 'trial'),
    prefix: `lumen-bench-trial-${stepKey(job)}-${job.inputs.shard?.index ?? 1}-${commit}-`,
  };
  await restoreFolder(place.folder, WHAT, [{ key: place.prefix, prefix: place.prefix }]);
  saveState(STATE, place);

  let saving = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  let nextSave = 0;
  const saveNow = () => {
    [timer, nextSave] = [undefined, Date.now() + PAUSE_MILLISECONDS];
    return (saving = saving.then(() => save(place)));
  };
  const result = await trial(() => {
    timer ??= setTimeout(() => void saveNow(), Math.max(0, nextSave - Date.now()));
  });
  clearTimeout(timer);
  // Also after a finished trial, or the next job would resume from the entry before.
  await saveNow();
  saveState(STATE, '');
  return result;
}

/** For the post step: saves what a trial that was cancelled or killed had finished. */
export async function saveInterruptedTrial(): Promise<void> {
  const state = getState(STATE);
  if (state) await save(JSON.parse(state) as Place);
}

function save({ folder, prefix }: Place): Promise<void> {
  return saveFolder(folder, WHAT, `${prefix}${Date.now()}`);
}
