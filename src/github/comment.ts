import type { Document } from '../render/document.js';
import type { Api } from './api.js';
import { adviceOn, unlessMissing, unlessRefused } from './api-failure.js';
import { addressOf, ownComments, signIfUnknown, withSignatureOf } from './authorship.js';
import { commentBody, isSameBody, type Marker, markerOf } from './comment-body.js';
import { findPullRequest, liveHead, type PullRequest } from './pull-request.js';
import { runUrl, type Workflow } from './workflow.js';

export interface Comment {
  key: string;
  document: Document;
  /** If this is false, an earlier comment is updated but no new one is posted. */
  mayCreate: boolean;
}

export interface CommentOutcome {
  failed: boolean;
  message: string;
}

/**
 * Posts the comment on the event's pull request, or updates the one with the same key. It never throws, so it
 * cannot change a verdict.
 */
export async function upsertComment(comment: Comment, workflow: Workflow, api: Api): Promise<CommentOutcome> {
  try {
    const pull = await findPullRequest(workflow, api);
    if (!pull)
      return {
        failed: false,
        message: 'No comment: this run is not for a pull request, or not for its newest commit.',
      };
    const marker = { key: comment.key, commit: pull.head ?? 'unknown', runId: workflow.runId };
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
  const [kept, ...surplus] = await ownComments(api, thread, draft.key);
  if (!kept && !draft.mayCreate) return 'No comment: nothing changed.';
  // Read the branch's head just before writing, to leave little time for a newer run to write in between.
  const head = pull.head && (await liveHead(api, pull));
  if (isSuperseded(draft, head, kept && markerOf(kept.body!)))
    return 'No comment: the pull request has a newer commit.';

  // Two runs that finish together may each have posted a comment.
  for (const comment of surplus) await api.send('DELETE', addressOf(api, comment)).catch(unlessRefused);
  if (kept) {
    const body = withSignatureOf(api, kept, draft.body);
    if (isSameBody(kept.body!, body)) return 'The comment is up to date.';
    // Someone may have deleted the comment since it was listed.
    if (await api.send('PATCH', addressOf(api, kept), { body }).catch(unlessMissing))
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
