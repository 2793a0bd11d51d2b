import { documentOf } from '../render/render.js';
import type { Report } from '../report/report.js';
import type { Context } from '../support/context.js';
import { messageOf } from '../support/errors.js';
import { Api } from './api.js';
import { upsertComment } from './comment.js';
import { commentKey } from './comment-body.js';
import { readWorkflow } from './workflow.js';

/** Implements `report --comment`. A failure is printed on stderr and does not change the exit status. */
export async function commentFromCli(
  report: Report,
  namedKey: string | undefined,
  { env, progress }: Context,
): Promise<void> {
  const warn = (text: string) => progress.note(`warning: ${text}`);
  if (!env.GITHUB_EVENT_PATH)
    return warn(
      '--comment finds the pull request in GITHUB_EVENT_PATH, which is not set. Use it in a workflow.',
    );
  try {
    const workflow = readWorkflow(env);
    const comment = {
      key: commentKey(namedKey, ['report'], env),
      document: documentOf(report, 'comment'),
      mayCreate: true,
    };
    const { failed, message } = await upsertComment(
      comment,
      workflow,
      new Api(workflow, env.GITHUB_TOKEN || env.GH_TOKEN),
    );
    if (failed) warn(message);
    else progress.note(message);
  } catch (error) {
    warn(messageOf(error));
  }
}
