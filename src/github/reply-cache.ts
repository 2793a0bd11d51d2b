import { dirname, resolve } from 'node:path';
import type { FindBase } from '../engine/baseline/base.js';
import { recordRun } from '../engine/baseline/base-run.js';
import { readRunFromReport } from '../engine/baseline/blessed.js';
import { parseBaseline } from '../engine/baseline/parse.js';
import { ReplyCache } from '../engine/baseline/reply-cache.js';
import type { GateReport } from '../report/gate.js';
import { relativePath } from '../support/files.js';
import { hashJson } from '../support/hash.js';
import { LIMITS } from '../support/limits.js';
import { readSavedText } from '../support/saved-text.js';
import { restoreFolder, saveFolder } from './cache.js';
import type { Job } from './job.js';

const WHAT = "the default branch's replies";

/**
 * Wraps `findBase` so that it also restores the base's replies from the cache. An older cache entry is
 * harmless, because `ReplyCache` returns only replies that match the baseline.
 */
export function restoringReplies(findBase: FindBase, job: Job): FindBase {
  return async (project) => {
    const base = await findBase(project);
    if (base.state !== 'found') return base;
    // Adding a scenario can move other scenarios to a different shard, so restore every shard's replies.
    const entries = Array.from({ length: job.inputs.shard?.of ?? 1 }, (_, position) => {
      const prefix = prefixFor(job, position + 1);
      return { key: `${prefix}${base.commit}`, prefix };
    });
    await restoreFolder(new ReplyCache(project.folder).folder, WHAT, entries);
    return base;
  };
}

/**
 * Before a run on the default branch, restores that branch's newest cache entry. If a reply has changed
 * without a bless, this run cannot reproduce the blessed reply, so it must be carried over from that entry.
 */
export function restoreOwnReplies(job: Job): Promise<void> {
  const prefix = prefixFor(job);
  return restoreFolder(openCache(job).folder, WHAT, [{ key: prefix, prefix }]);
}

/** Saves this run's figures, and the replies of both the baseline and this run. */
export async function saveReplies(report: GateReport, job: Job): Promise<void> {
  const { baselineFile, run } = report;
  const text = readSavedText(resolve(job.context.cwd, baselineFile), baselineFile, LIMITS.baselineBytes);
  if (text === undefined) return;
  const store = openCache(job);
  const baselines = [parseBaseline(baselineFile, text), readRunFromReport(report)];
  const entries = baselines.flatMap(({ rows }) => [...rows.values()]);
  store.prune(entries, 0);
  recordRun(store.folder, report);
  await saveFolder(store.folder, WHAT, `${prefixFor(job)}${run.commit}`);
}

function openCache({ config }: Job): ReplyCache {
  return new ReplyCache(dirname(config));
}

/** The key names the system, since an entry cannot be replaced, and in a matrix the first save would win. */
function prefixFor({ config, checkout, context, inputs: { shard } }: Job, index = shard?.index ?? 1): string {
  const system = context.env.RUNNER_OS ?? process.platform;
  return `lumen-bench-replies-${system}-${hashJson(relativePath(checkout.root, config))}-${index}of${shard?.of ?? 1}-`;
}
