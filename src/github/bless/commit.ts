import * as z from 'zod/mini';
import { InputError } from '../../support/errors.js';
import { type Api, validated } from '../api.js';
import { ApiFailure, unlessMissing } from '../api-failure.js';
import type { Job } from '../job.js';
import { BLESS_LOCALLY, BRANCH_MOVED, type Plan } from './plan.js';

const commitSchema = z.object({
  sha: z.string(),
  author: z.nullish(z.object({ name: z.nullish(z.string()) })),
});
export type Commit = z.output<typeof commitSchema>;

const MUTATION = `mutation ($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { sha: oid author { name } } }
}`;

/** Branch protection, rulesets and Gitea share no status or error type, so only their words tell. */
const PROTECTED = /protected branch|branch.protection|rule.violation|cannot commit to repo/i;

/** Commits the plan's files in one commit, or throws with the reason and its remedy. */
export async function commitPlan(plan: Plan, label: string, job: Job): Promise<Commit> {
  const message = describeCommit(plan, label, job);
  try {
    return (
      (await commitOnGitHub(plan, message, job).catch(unlessMissing)) ??
      (await commitOnGitea(plan, message, job.api))
    );
  } catch (error) {
    if (!(error instanceof ApiFailure)) throw error;
    if (error.message.startsWith('STALE_DATA')) throw new InputError(BRANCH_MOVED);
    if (PROTECTED.test(error.message)) {
      throw new InputError(
        `The branch is protected (${error.message}). Pass the token of an App that may bypass its rules as github-token, or bless it yourself. ${BLESS_LOCALLY}`,
      );
    }
    // This is not retried, since a second try would take its own first commit for someone else's.
    if (error.cause === 'unavailable') {
      throw new InputError(
        `The API did not confirm the commit (${error.message}). If the branch lacks it, add the label again.`,
      );
    }
    throw error;
  }
}

/** Nothing from the report goes into the message, where it could close an issue or skip the checks. */
function describeCommit({ head }: Plan, label: string, { workflow }: Job) {
  const request = `${workflow.event('/sender/login') ?? 'Someone'} added the label ${label} at ${head}.`;
  // Without these words, Dependabot stops rebasing a branch that another account has committed to.
  const isDependabot = workflow.event('/pull_request/user/login') === 'dependabot[bot]';
  return {
    headline: 'Bless the token baseline',
    body: request + (isDependabot ? '\n\n[dependabot skip]' : ''),
  };
}
type Message = ReturnType<typeof describeCommit>;

/** GitHub signs this commit, and refuses it if the branch is not at `expectedHeadOid`. */
async function commitOnGitHub({ branch, head, files }: Plan, message: Message, { api, workflow }: Job) {
  const input = {
    branch: { repositoryNameWithOwner: workflow.repository, branchName: branch },
    expectedHeadOid: head,
    message,
    fileChanges: {
      additions: files.flatMap(({ name, text }) =>
        text === null ? [] : { path: name, contents: encode(text) },
      ),
      deletions: files.flatMap(({ name, text }) => (text === null ? { path: name } : [])),
    },
  };
  const schema = z.object({ createCommitOnBranch: z.object({ commit: commitSchema }) });
  return (await api.graphql(MUTATION, schema, { input })).createCommitOnBranch.commit;
}

/** Gitea has no GraphQL. It checks only that the files are as expected, so the branch is read just before. */
async function commitOnGitea({ branch, head, files }: Plan, { headline, body }: Message, api: Api) {
  const tip = z.object({ commit: z.object({ id: z.string() }) });
  const { commit } = await api.get(api.repo(`branches/${encodeURIComponent(branch)}`), tip);
  if (commit.id !== head) throw new InputError(BRANCH_MOVED);
  const { data } = await api.send('POST', api.repo('contents'), {
    branch,
    message: `${headline}\n\n${body}`,
    files: files.map(({ name, text, blob }) => ({
      operation: text === null ? 'delete' : blob ? 'update' : 'create',
      path: name,
      content: encode(text ?? ''),
      sha: blob,
    })),
  });
  return validated(z.object({ commit: commitSchema }), data).commit;
}

function encode(text: string): string {
  return Buffer.from(text).toString('base64');
}
