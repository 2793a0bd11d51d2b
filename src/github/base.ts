import * as z from 'zod/mini';
import type { Project } from '../config/project.js';
import { baseAt, type FindBase } from '../engine/baseline/base.js';
import { InputError } from '../support/errors.js';
import { git, resolveCommit } from '../support/git.js';
import { LIMITS } from '../support/limits.js';
import { decodeSavedText, readSavedText } from '../support/saved-text.js';
import { adviceOn, unlessRefused } from './api-failure.js';
import { fetchParents, filesAt } from './committed-files.js';
import type { Checkout, Job } from './job.js';
import { pullRequestInEvent } from './pull-request.js';

type Commit = Pick<Checkout, 'commit' | 'parents'>;

/** Returns a function that finds the base, or undefined if the event has no base, as with a push. */
export function baseOfEvent(job: Job): FindBase | undefined {
  const { workflow } = job;
  const tip = workflow.event('/pull_request/base/sha') ?? workflow.event('/merge_group/base_sha');
  if (!tip && !pullRequestInEvent(workflow)) return undefined;
  const branch = workflow.event('/pull_request/base/ref') ?? workflow.event('/merge_group/base_ref');
  const ref = branch?.replace(/^refs\/heads\//, '') ?? 'the base';
  return async (project) => {
    let commit;
    try {
      commit = await baseCommit(job, project, tip);
    } catch (error) {
      return { ref, commit: null, state: 'unreadable', reason: adviceOn(error, 'contents: read', workflow) };
    }
    return baseAt(project, { ref, commit }, await filesAt(job, commit));
  };
}

/**
 * Finds the newest commit of the base branch that the measured code contains. Comparing with a later one
 * would charge this change for other people's commits.
 */
async function baseCommit(job: Job, project: Project, tip: string | undefined): Promise<string> {
  const { workflow, checkout, api, context } = job;
  if (tip && !pullRequestInEvent(workflow)) return tip;
  const head = workflow.event('/pull_request/head/sha');
  const { commit = head, parents } = checkout.commit ? checkout : await commitWithoutGit(job, project, head);
  // By default, the checkout is a merge commit whose first parent is the base. Prefer that parent to `tip`,
  // the base commit in the event, which can be older.
  const isEventsMerge = commit === context.env.GITHUB_SHA && commit !== head;
  const [first, second] = parents;
  if (first && second && (second === head || isEventsMerge)) return first;
  if (!tip)
    throw new InputError("The event names no base commit. Check out the pull request's merge commit.");

  const known = await resolveCommit(checkout.root, tip);
  const local = known && (await git(checkout.root, ['merge-base', 'HEAD', known]));
  // Gitea's event includes the merge base.
  const given = commit === head ? workflow.event('/pull_request/merge_base') : undefined;
  if (local || given) return local || given!;

  const schema = z.object({ merge_base_commit: z.optional(z.object({ sha: z.string() })) });
  const compare = () =>
    api.get(api.repo(`compare/${tip}...${commit}`), schema, { per_page: 1 }).catch(unlessRefused);
  return (await api.retrying(compare, 0.4))?.merge_base_commit?.sha ?? tip;
}

/**
 * Works out which commit is checked out if git cannot say, as in many container jobs. It assumes the event's
 * merge commit, unless the baseline on disk differs from the one in that commit. In that case the job must
 * have checked out the pull request's branch.
 */
async function commitWithoutGit(job: Job, project: Project, head: string | undefined): Promise<Commit> {
  const { api, context } = job;
  const merge = context.env.GITHUB_SHA;
  const branch = { commit: head, parents: [] };
  if (!merge || merge === head) return branch;
  const { baseline } = project.files;
  const merged = await (await filesAt(job, merge)).read(baseline);
  const own = readSavedText(baseline, baseline, LIMITS.baselineBytes);
  if (merged && head && decodeSavedText(merged, baseline) !== own) return branch;
  return { commit: merge, parents: await api.retrying(() => fetchParents(api, merge), 0.4) };
}
