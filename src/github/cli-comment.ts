import { documentOf } from '../render/render.js';
import type { Report } from '../report/report.js';
import type { Context } from '../support/context.js';
import { InputError, messageOf } from '../support/errors.js';
import { Api } from './api.js';
import { upsertComment } from './comment.js';
import { commentKey } from './comment-body.js';
import { readWorkflow } from './workflow.js';

const NO_EVENT =
  '--comment finds the pull request in GITHUB_EVENT_PATH, which is not set. Use it in a workflow.';

/** Implements `report --comment`. A failure is printed on stderr and does not change the exit status. */
export async function commentFromCli(report: Report, namedKey: string | undefined, context: Context) {
  const { env, progress } = context;
  const warn = (text: string) => progress.note(`warning: ${text}`);
  try {
    if (!env.GITHUB_EVENT_PATH) throw new InputError(NO_EVENT);
    const workflow = readWorkflow(env);
    const api = new Api(workflow, env.GITHUB_TOKEN || env.GH_TOKEN);
    const [key, document] = [commentKey(namedKey, ['report'], env), documentOf(report, 'comment')];
    await upsertComment({ key, document, mayCreate: true }, { workflow, api, context }, warn);
  } catch (error) {
    warn(messageOf(error));
  }
}
