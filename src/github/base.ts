import * as z from 'zod/mini';
import { baseAt, type FindBase } from '../engine/baseline/base.js';
import { InputError } from '../support/errors.js';
import { git, resolveCommit } from '../support/git.js';
import { adviceOn, unlessRefused } from './api-failure.js';
import { filesAt } from './committed-files.js';
import type { Job } from './job.js';
import { pullRequestInEvent } from './pull-request.js';

/** How to find the baseline that the event's change is going into; undefined where it is going nowhere. */
export function baseOfEvent(job: Job): FindBase | undefined {
  const { workflow } = job;
  const tip = workflow.event('/pull_request/base/sha') ?? workflow.event('/merge_group/base_sha');
  if (!tip && !pullRequestInEvent(workflow)) return undefined;
  const branch = workflow.event('/pull_request/base/ref') ?? workflow.event('/merge_group/base_ref');
  const ref = branch?.replace(/^refs\/heads\//, '') ?? 'the base';
  return async (project) => {
    let commit;
    try {
      commit = await baseCommit(job, tip);
    } catch (error) {
      return { ref, commit: null, state: 'unreadable', reason: adviceOn(error, 'contents: read', workflow) };
    }
    return baseAt(project, { ref, commit }, await filesAt(job, commit));
  };
}

/** The newest commit of the base that the measured code contains, so that the difference is the change's alone. */
async function baseCommit(
  { workflow, checkout, api, context }: Job,
  tip: string | undefined,
): Promise<string> {
  const head = workflow.event('/pull_request/head/sha');
  if (tip && !pullRequestInEvent(workflow)) return tip;
  // The default checkout merges the branch into a base that may be newer than the event's.
  const isEventsMerge = checkout.commit === context.env.GITHUB_SHA && checkout.commit !== head;
  const [first, second] = checkout.parents;
  if (first && second && (second === head || isEventsMerge)) return first;
  if (!tip)
    throw new InputError("The event names no base commit. Check out the pull request's merge commit.");

  const measured = checkout.commit ?? context.env.GITHUB_SHA ?? head;
  const known = await resolveCommit(checkout.root, tip);
  const local = known && (await git(checkout.root, ['merge-base', 'HEAD', known]));
  // Gitea puts the answer in the event.
  const given = measured === head ? workflow.event('/pull_request/merge_base') : undefined;
  if (local || given) return local || given!;

  const schema = z.object({ merge_base_commit: z.optional(z.object({ sha: z.string() })) });
  const compare = () =>
    api.get(api.repo(`compare/${tip}...${measured}`), schema, { per_page: 1 }).catch(unlessRefused);
  return (await api.retrying(compare, 0.4))?.merge_base_commit?.sha ?? tip;
}
