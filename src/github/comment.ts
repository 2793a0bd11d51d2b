import * as z from 'zod/mini';
import type { Document } from '../render/document.js';
import type { Api } from './api.js';
import { adviceOn, unlessRefused } from './api-failure.js';
import { commentBody, type Marker, markerOf, saysTheSame } from './comment-body.js';
import { findPullRequest, liveHead, type PullRequest } from './pull-request.js';
import { runUrl, type Workflow } from './workflow.js';

export interface Comment {
  key: string;
  document: Document;
  /** False to bring an earlier comment up to date, and start none. */
  mayCreate: boolean;
}

export interface CommentOutcome {
  failed: boolean;
  message: string;
}

const account = z.object({ login: z.string() });
const commentSchema = z.object({ id: z.number(), body: z.nullish(z.string()), user: z.nullish(account) });

/** Keeps the one comment of a key on the event's pull request. It never throws, so it cannot change a verdict. */
export async function keepComment(comment: Comment, workflow: Workflow, api: Api): Promise<CommentOutcome> {
  try {
    const pull = await findPullRequest(workflow, api);
    if (!pull)
      return {
        failed: false,
        message: 'No comment: this run is not for a pull request, or not for its newest commit.',
      };
    const marker = { key: comment.key, commit: pull.head, runId: workflow.runId };
    const body = commentBody(comment.document, marker, runUrl(workflow));
    const message = await api.retrying(() =>
      write(api, pull, { ...marker, body, mayCreate: comment.mayCreate }),
    );
    return { failed: false, message };
  } catch (error) {
    const advice = adviceOn(error, 'pull-requests: write', workflow);
    return { failed: true, message: `Could not comment on the pull request; the verdict stands. ${advice}` };
  }
}

interface Draft extends Marker {
  body: string;
  mayCreate: boolean;
}

async function write(api: Api, pull: PullRequest, draft: Draft): Promise<string> {
  const thread = api.repo(`issues/${pull.number}/comments`);
  const address = ({ id }: { id: number }) => api.repo(`issues/comments/${id}`);
  const [kept, ...surplus] = await ownComments(api, thread, draft.key);
  if (!kept && !draft.mayCreate) return 'No comment: nothing changed.';
  // Asked last, to leave a newer run the least time to get in between.
  if (isSuperseded(draft, await liveHead(api, pull), kept && markerOf(kept.body!)))
    return 'No comment: the pull request has a newer commit.';
  if (!kept) {
    await api.send('POST', thread, { body: draft.body });
    return `Commented on pull request ${pull.number}.`;
  }
  const isCurrent = saysTheSame(kept.body!, draft.body);
  if (!isCurrent) await api.send('PATCH', address(kept), { body: draft.body });
  // Two runs that finish together can each have started one.
  for (const comment of surplus) await api.send('DELETE', address(comment)).catch(unlessRefused);
  return isCurrent ? 'The comment is up to date.' : `Updated the comment on pull request ${pull.number}.`;
}

function isSuperseded(own: Marker, head: string | undefined, written: Marker | undefined): boolean {
  if (head !== undefined) return head !== own.commit;
  return written !== undefined && written.commit !== own.commit && Number(written.runId) > Number(own.runId);
}

async function ownComments(api: Api, thread: string, key: string) {
  const marked = (await api.list(thread, commentSchema)).filter(
    ({ body }) => markerOf(body ?? '')?.key === key,
  );
  if (marked.length === 0) return [];
  const logins = await ownLogins(api);
  return marked.filter(({ user }) => user && logins.includes(user.login));
}

/** A personal token has a user. An app's token has none, and only GraphQL tells its name. */
async function ownLogins(api: Api): Promise<string[]> {
  const user = await api.get('/user', account).catch(unlessRefused);
  if (user) return [user.login];
  const answer = await api
    .graphql('{ viewer { login } }', z.object({ viewer: account }))
    .catch(unlessRefused);
  const login = answer?.viewer.login ?? 'github-actions';
  return [login.endsWith('[bot]') ? login : `${login}[bot]`];
}
