import { readFileSync } from 'node:fs';
import type { Environment } from '../support/context.js';
import { InputError, messageOf } from '../support/errors.js';
import { atPointer } from '../support/json.js';

/** The GitHub workflow run that this process is part of. */
export interface Workflow {
  eventName: string;
  /** As `owner/name`. */
  repository: string;
  apiUrl: string;
  serverUrl: string;
  runId: string;
  /** Reads a string or a number from the event's payload, by JSON pointer. */
  event(pointer: string): string | undefined;
}

export function readWorkflow(env: Environment): Workflow {
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const event = (pointer: string) => {
    const value = atPointer(payload, pointer);
    return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
  };
  const address = (url: string) => url.replace(/\/+$/, '');
  return {
    eventName: env.GITHUB_EVENT_NAME ?? '',
    repository: env.GITHUB_REPOSITORY || (event('/repository/full_name') ?? ''),
    apiUrl: address(env.GITHUB_API_URL || 'https://api.github.com'),
    serverUrl: address(env.GITHUB_SERVER_URL || 'https://github.com'),
    runId: env.GITHUB_RUN_ID || '0',
    event,
  };
}

function readPayload(path: string | undefined): unknown {
  try {
    return path ? JSON.parse(readFileSync(path, 'utf8')) : {};
  } catch (error) {
    throw new InputError(
      `Cannot read the event in ${path}, which GITHUB_EVENT_PATH names: ${messageOf(error)}`,
    );
  }
}

/** Whether the event is about code from another repository. A deleted source repository counts as a fork. */
export function isFromFork(workflow: Workflow): boolean {
  const head =
    workflow.event('/pull_request/head/repo/full_name') ??
    workflow.event('/workflow_run/head_repository/full_name');
  return head?.toLowerCase() !== workflow.repository.toLowerCase();
}

export function isOnDefaultBranch(workflow: Workflow, env: Environment): boolean {
  // A scheduled run is always on the default branch. Its payload does not always say which branch that is.
  if (workflow.eventName === 'schedule') return true;
  const isOwnRun = ['push', 'workflow_dispatch'].includes(workflow.eventName);
  const branch = workflow.event('/repository/default_branch');
  // If the event names no default branch, treat any branch as the default, so that it caches its replies.
  // That is harmless, because GitHub keeps a feature branch's cache separate from the default branch's.
  return isOwnRun && (branch === undefined || env.GITHUB_REF === `refs/heads/${branch}`);
}

/** The page that shows a run's job summaries. */
export function runUrl({ serverUrl, repository, runId }: Workflow, id = runId): string {
  return `${serverUrl}/${repository}/actions/runs/${id}`;
}
