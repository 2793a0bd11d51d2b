import * as z from 'zod/mini';
import { InputError } from '../support/errors.js';
import type { Api } from './api.js';
import { unlessMissing, unlessRefused } from './api-failure.js';
import { isFromFork, type Workflow } from './workflow.js';

export interface PullRequest {
  number: number;
  /** The commit of the pull request's branch that this run is for. */
  head: string | undefined;
}

const pullSchema = z.object({
  number: z.int(),
  head: z.object({
    sha: z.string(),
    repo: z.nullish(z.object({ full_name: z.optional(z.string()) })),
  }),
});

/** The pull request that the event itself names. */
export function pullRequestInEvent(workflow: Workflow): PullRequest | undefined {
  const number = Number(workflow.event('/pull_request/number') ?? workflow.event('/number'));
  return Number.isInteger(number) ? { number, head: workflow.event('/pull_request/head/sha') } : undefined;
}

/** Finds the pull request that the event is about. It never trusts a saved report, which a fork can forge. */
export async function findPullRequest(workflow: Workflow, api: Api): Promise<PullRequest | undefined> {
  if (workflow.eventName !== 'workflow_run') return pullRequestInEvent(workflow);
  const run = (key: string) => workflow.event(`/workflow_run/${key}`);
  const [head, branch, source] = [run('head_sha'), run('head_branch'), run('head_repository/full_name')];
  if (!head || run('event')?.startsWith('pull_request') === false) return undefined;

  // Use the pull request that the event lists, if there is exactly one and its branch is in this repository.
  // The event never lists a fork's pull request, so that needs the search below.
  const listed = run('pull_requests/0/number');
  const isOurs = run('pull_requests/0/base/repo/id') === run('pull_requests/0/head/repo/id');
  if (listed && isOurs && !run('pull_requests/1/number') && !isFromFork(workflow))
    return { number: Number(listed), head };

  // The search is by branch, because a search by commit can miss a fork's pull request.
  const owner = source?.split('/')[0] ?? run('head_repository/owner/login');
  if (!owner) return undefined;
  const query = { state: 'open', head: `${owner}:${branch}` };
  const pulls = await api.retrying(() => api.list(api.repo('pulls'), pullSchema, query), 0.5);
  const isOfSource = (name: string | undefined) => !name || !source || name === source;
  const numbers = pulls
    .filter((pull) => pull.head.sha === head && isOfSource(pull.head.repo?.full_name))
    .map(({ number }) => number);
  if (numbers.length <= 1) return numbers[0] === undefined ? undefined : { number: numbers[0], head };
  throw new InputError(
    `The pull requests ${numbers.join(' and ')} are of the same branch, and the event does not say which was measured. Close all but one.`,
  );
}

/** The commit that the branch is at now, or undefined if the token lacks the permission to read it. */
export async function liveHead(api: Api, { number }: PullRequest): Promise<string | undefined> {
  const schema = z.object({ head: z.optional(z.object({ sha: z.optional(z.string()) })) });
  return (await api.get(api.repo(`pulls/${number}`), schema).catch(unlessRefused))?.head?.sha;
}

/**
 * Whether the pull request has `label` now. This asks the API, because a rerun job gets the original event,
 * which lacks any label added since.
 */
export async function carriesLabel(api: Api, { number }: PullRequest, label: string): Promise<boolean> {
  const named = z.object({ name: z.string() });
  const read = async () =>
    (await api.list(api.repo(`issues/${number}/labels`), named).catch(unlessMissing)) ??
    (await api.get(api.repo(`pulls/${number}`), z.object({ labels: z.array(named) }))).labels;
  const labels = await api.retrying(read, 0.6);
  return labels.some(({ name }) => name.toLowerCase() === label.toLowerCase());
}
