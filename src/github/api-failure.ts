import * as z from 'zod/mini';
import { messageOf } from '../support/errors.js';
import { clip } from '../support/text.js';
import { isFromFork, type Workflow } from './workflow.js';

type Cause = 'no-token' | 'bad-token' | 'denied' | 'not-found' | 'rejected' | 'rate-limit' | 'unavailable';

export type Permission = `${'contents' | 'pull-requests'}: ${'read' | 'write'}`;

export class ApiFailure extends Error {
  constructor(
    override readonly cause: Cause,
    message: string,
    readonly retryAfterMilliseconds?: number,
  ) {
    super(message);
  }

  get isTemporary(): boolean {
    return this.cause === 'rate-limit' || this.cause === 'unavailable';
  }
}

interface HttpResponse {
  status: number;
  headers: Record<string, string | undefined>;
}

const CAUSES: Record<number, Cause> = { 401: 'bad-token', 403: 'denied', 404: 'not-found' };

export function failureFrom(error: unknown): ApiFailure {
  const { response } = error as { response?: HttpResponse };
  const reason = clip(messageOf(error).split(/\n| - https:/)[0]!, 160);
  if (!response) return new ApiFailure('unavailable', reason);

  const { status, headers } = response;
  const message = `${status} ${reason}`.trim();
  const wait = requestedWait(headers);
  // A secondary rate limit and a missing permission both give 403. Sometimes only the message differs.
  if (status === 429 || (status === 403 && (wait !== undefined || /rate limit/i.test(reason))))
    return new ApiFailure('rate-limit', message, wait ?? 60_000);
  if (status >= 500) return new ApiFailure('unavailable', message, wait);
  return new ApiFailure(CAUSES[status] ?? 'rejected', message);
}

const graphqlErrorsSchema = z.object({
  errors: z.array(z.object({ type: z.optional(z.string()), message: z.string() })),
});

/** GraphQL answers with status 200 when it refuses, and lists its errors in the body. */
export function failureInGraphql(body: unknown): ApiFailure | undefined {
  const error = z.safeParse(graphqlErrorsSchema, body).data?.errors[0];
  if (!error) return undefined;
  const message = clip(`${error.type ?? 'ERROR'} ${error.message.replace(/\s+/g, ' ').trim()}`, 200);
  if (error.type === 'RATE_LIMITED') return new ApiFailure('rate-limit', message, 60_000);
  const isDenied = /FORBIDDEN|INSUFFICIENT_SCOPES/.test(error.type ?? '');
  return new ApiFailure(isDenied ? 'denied' : 'rejected', message);
}

function requestedWait(headers: HttpResponse['headers']): number | undefined {
  const [after, reset] = [Number(headers['retry-after']), Number(headers['x-ratelimit-reset'])];
  if (after >= 0) return after * 1000;
  if (headers['x-ratelimit-remaining'] !== '0') return undefined;
  return reset > 0 ? Math.max(1000, reset * 1000 - Date.now()) : 60_000;
}

/**
 * A `catch` handler that turns a permanent API failure, such as a 403 or 404, into undefined. It rethrows
 * other errors, so that temporary failures are retried.
 */
export function unlessRefused(error: unknown): undefined {
  if (error instanceof ApiFailure && !error.isTemporary) return undefined;
  throw error;
}

export function unlessMissing(error: unknown): undefined {
  if (error instanceof ApiFailure && error.cause === 'not-found') return undefined;
  throw error;
}

/** What went wrong and how to fix it. `permission` is what the request needed. */
export function adviceOn(error: unknown, permission: Permission, workflow: Workflow): string {
  if (!(error instanceof ApiFailure)) return messageOf(error);
  switch (error.cause) {
    case 'no-token':
      return 'There is no token. Pass ${{ github.token }} as the input github-token, or to the CLI as GITHUB_TOKEN.';
    case 'bad-token':
      return `GitHub does not accept the token (${error.message}). Renew it, or leave github-token at its default.`;
    case 'denied':
    case 'not-found':
      return `GitHub refused (${error.message}). ${accessAdvice(permission, workflow)}`;
    case 'rejected':
      return `GitHub rejected the request (${error.message}). Run the job again, and report this if it lasts.`;
    case 'rate-limit':
      return `GitHub's rate limit is used up (${error.message}). Run the job again later, or pass a token with a limit of its own.`;
    case 'unavailable':
      return `The API at ${workflow.apiUrl} is failing or out of reach (${error.message}). Run the job again once it is back.`;
  }
}

function accessAdvice(permission: Permission, workflow: Workflow): string {
  const grant = `Add \`${permission}\` to the job's \`permissions\`.`;
  if (permission === 'contents: write') return `${grant} A token passed as github-token needs it too.`;
  if (permission !== 'pull-requests: write' || workflow.eventName !== 'pull_request') return grant;
  if (isFromFork(workflow)) {
    return "A fork's pull request gets a read-only token. To comment on it, run `command: report` in a `workflow_run` workflow: see Forks in docs/workflows.md.";
  }
  const isDependabot = ['/sender/login', '/pull_request/user/login'].some(
    (pointer) => workflow.event(pointer) === 'dependabot[bot]',
  );
  return isDependabot ? `Dependabot's token is read-only by default. ${grant}` : grant;
}
