import * as z from 'zod/mini';
import type { Document } from '../render/document.js';
import type { Api } from './api.js';
import { adviceOn, unlessMissing, unlessRefused } from './api-failure.js';
import { commentBody, isSameBody, type Marker, parseMarker } from './comment-body.js';
import type { Job } from './job.js';
import { findPullRequest, liveHead, type PullRequest } from './pull-request.js';
import { runUrl } from './workflow.js';

export const JOB_LOGIN = 'github-actions[bot]';

const account = z.object({ login: z.string() });
const postedSchema = z.object({ id: z.number(), body: z.nullish(z.string()), user: z.nullish(account) });
type Posted = z.output<typeof postedSchema>;

export interface Comment {
  key: string;
  document: Document;
  /** If this is false, an earlier comment is updated but no new one is posted. */
  mayCreate: boolean;
  /** A reply answers a person, so it is posted even if the branch has moved on. */
  isReply?: boolean;
}

/**
 * Posts the comment on the event's pull request, or updates the one with the same key, and logs what it did. A
 * failure only goes to `warn`, so it cannot change a verdict.
 */
export async function upsertComment(
  { key, document, mayCreate, isReply }: Comment,
  { workflow, api, context }: Pick<Job, 'workflow' | 'api' | 'context'>,
  warn: (message: string) => void,
): Promise<void> {
  const { progress } = context;
  try {
    const pull = await findPullRequest(workflow, api);
    if (!pull)
      return progress.note('No comment: this run is not for a pull request, or not for its newest commit.');
    const marker = { key, commit: pull.head ?? 'unknown', runId: workflow.runId };
    const draft = { ...marker, body: commentBody(document, marker, runUrl(workflow)), mayCreate };
    progress.note(await api.retrying(() => write(api, isReply ? { ...pull, head: undefined } : pull, draft)));
  } catch (error) {
    const advice = adviceOn(error, 'pull-requests: write', workflow);
    warn(`Could not comment on the pull request; the verdict stands. ${advice}`);
  }
}

interface Draft extends Marker {
  body: string;
  mayCreate: boolean;
}

async function write(api: Api, pull: PullRequest, draft: Draft): Promise<string> {
  const thread = api.repo(`issues/${pull.number}/comments`);
  const [kept, ...surplus] = await listOwnComments(api, thread, draft.key);
  if (!kept && !draft.mayCreate) return 'No comment: nothing changed.';
  // Read the branch's head just before writing, to leave little time for a newer run to write in between.
  const head = pull.head && (await liveHead(api, pull));
  if (isSuperseded(draft, head, kept && parseMarker(kept.body!)))
    return 'No comment: the pull request has a newer commit.';

  // Two runs that finish together may each have posted a comment.
  for (const comment of surplus) await api.send('DELETE', commentPath(api, comment)).catch(unlessRefused);
  if (kept) {
    const body = draft.body + (isSigned(api, kept) ? signature(api, kept) : '');
    if (isSameBody(kept.body!, body)) return 'The comment is up to date.';
    // Someone may have deleted the comment since it was listed.
    if (await api.send('PATCH', commentPath(api, kept), { body }).catch(unlessMissing))
      return `Updated the comment on pull request ${pull.number}.`;
  }
  const { data } = await api.send('POST', thread, { body: draft.body });
  await signIfUnknown(api, data, draft.body);
  return `Commented on pull request ${pull.number}.`;
}

/**
 * Whether this run is out of date, because the branch has moved past its commit. If the branch's head is
 * unknown, it is out of date if a later run wrote the existing comment for a different commit.
 */
function isSuperseded(own: Marker, head: string | undefined, written: Marker | undefined): boolean {
  if (head !== undefined) return head !== own.commit;
  return written !== undefined && written.commit !== own.commit && Number(written.runId) > Number(own.runId);
}

function commentPath(api: Api, { id }: Posted): string {
  return api.repo(`issues/comments/${id}`);
}

/**
 * The comments with this key that were written by the token's account or bear its signature, oldest first.
 */
async function listOwnComments(api: Api, thread: string, key: string): Promise<Posted[]> {
  const marked = (await api.list(thread, postedSchema)).filter(
    ({ body }) => parseMarker(body ?? '')?.key === key,
  );
  if (marked.length === 0) return [];
  const login = await fetchOwnLogin(api);
  return marked.filter((comment) => comment.user?.login === login || isSigned(api, comment));
}

/**
 * Adds a signature to a newly posted comment if its author is not the login that `fetchOwnLogin` returns. A later
 * run could not recognise such a comment by its author, so it uses the signature.
 */
async function signIfUnknown(api: Api, response: unknown, body: string): Promise<void> {
  const posted = z.safeParse(postedSchema, response).data;
  if (!posted?.user || posted.user.login === JOB_LOGIN || posted.user.login === (await fetchOwnLogin(api)))
    return;
  await api.send('PATCH', commentPath(api, posted), { body: body + signature(api, posted) });
}

function isSigned(api: Api, comment: Posted): boolean {
  return comment.body?.includes(signature(api, comment).trim()) ?? false;
}

/** The signature includes the author's name, so it is invalid if someone else copies it. */
function signature(api: Api, { user }: Posted): string {
  return `\n<!-- signed ${api.signature(`lumen-bench comment by ${user?.login}`)} -->\n`;
}

/**
 * The login of the token's account. The REST API returns it for a personal token, but an app's token must ask
 * GraphQL. If both refuse, `JOB_LOGIN` is assumed.
 */
async function fetchOwnLogin(api: Api): Promise<string> {
  const user = await api.get('/user', account).catch(unlessRefused);
  if (user) return user.login;
  const response = await api
    .graphql('{ viewer { login } }', z.catch(z.optional(z.object({ viewer: account })), undefined))
    .catch(unlessRefused);
  const login = response?.viewer.login ?? JOB_LOGIN;
  return login.endsWith('[bot]') ? login : `${login}[bot]`;
}
