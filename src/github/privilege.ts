import { InputError } from '../support/errors.js';
import type { Job } from './job.js';
import { pullRequestInEvent } from './pull-request.js';
import { isFromFork } from './workflow.js';

/**
 * These events run with the repository's secrets and a token that can write, whoever opened the pull request.
 */
const PRIVILEGED_EVENTS = ['pull_request_target', 'workflow_run'];

/**
 * Fails if measuring would run a fork's code with privileges, or would measure code other than the pull
 * request's.
 */
export function requireSafeToMeasure({ workflow, checkout }: Job): void {
  const { eventName } = workflow;
  if (!PRIVILEGED_EVENTS.includes(eventName)) return;
  if (isFromFork(workflow)) {
    throw new InputError(
      `Refusing to start a fork's server under ${eventName}: this job holds the repository's secrets and a token that can write, and the server could take both. ` +
        'Measure under `pull_request`, and comment with `command: report` under `workflow_run`: see Forks in docs/workflows.md.',
    );
  }
  const head = pullRequestInEvent(workflow)?.head;
  if (head && checkout.commit && ![checkout.commit, checkout.parents[1]].includes(head)) {
    throw new InputError(
      `Under ${eventName} the checkout is not the pull request, so the verdict would be about other code. Use \`pull_request\`.`,
    );
  }
}
