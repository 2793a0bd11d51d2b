import * as z from 'zod/mini';
import { InputError } from '../support/errors.js';
import type { Api } from './api.js';
import { unlessRefused } from './api-failure.js';
import type { Workflow } from './workflow.js';

export interface PullRequest {
  number: number;
  /** The commit of its branch that this run is about. */
  head: string;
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
  const head = workflow.event('/pull_request/head/sha');
  return head && Number.isInteger(number) ? { number, head } : undefined;
}

/** The pull request that the event is about. No report has a say in this. */
export async function findPullRequest(workflow: Workflow, api: Api): Promise<PullRequest | undefined> {
  if (workflow.eventName !== 'workflow_run') return pullRequestInEvent(workflow);
  const run = (key: string) => workflow.event(`/workflow_run/${key}`);
  const [head, branch, source] = [run('head_sha'), run('head_branch'), run('head_repository/full_name')];
  if (!head || !source || !run('event')?.startsWith('pull_request')) return undefined;

  // The event lists no pull requests for a fork, and a look-up by commit can miss them.
  const query = { state: 'open', head: `${source.split('/')[0]}:${branch}` };
  const pulls = await api.retrying(() => api.list(api.repo('pulls'), pullSchema, query), 0.5);
  const numbers = pulls
    .filter((pull) => pull.head.sha === head && (pull.head.repo?.full_name ?? source) === source)
    .map(({ number }) => number);
  if (numbers.length <= 1) return numbers[0] === undefined ? undefined : { number: numbers[0], head };
  throw new InputError(
    `The pull requests ${numbers.join(' and ')} are of the same branch, and the event does not say which was measured. Close all but one.`,
  );
}

/** The commit that the branch is at now; undefined where the token may not ask. */
export async function liveHead(api: Api, { number }: PullRequest): Promise<string | undefined> {
  const schema = z.pick(pullSchema, { head: true });
  return (await api.get(api.repo(`pulls/${number}`), schema).catch(unlessRefused))?.head.sha;
}

/** Asks now, since a job that is run again gets the event as it first was. */
export async function carriesLabel(api: Api, { number }: PullRequest, label: string): Promise<boolean> {
  const path = api.repo(`issues/${number}/labels`);
  const labels = await api.retrying(() => api.list(path, z.object({ name: z.string() })), 0.6);
  return labels.some(({ name }) => name.toLowerCase() === label.toLowerCase());
}
