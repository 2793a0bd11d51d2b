import { getInput } from '@actions/core';
import { runCommand } from '../commands/run-command.js';
import { EXIT_STATUS } from '../report/report.js';
import type { Environment } from '../support/context.js';
import { answerLabel, needsApproval } from './bless/label.js';
import { execute } from './execute.js';
import { actionContext, type Job, readJob } from './job.js';
import { publish } from './publish.js';

/** Returns the step's exit status. */
export async function runAction(env: Environment): Promise<number> {
  let job: Job | undefined;
  const command = getInput('command') || 'check';
  const report = await readJob(env)
    .then((read) => execute((job = read)))
    .catch((error: Error) =>
      runCommand(command, { shard: job?.inputs.shard }, job?.context ?? actionContext(env), () =>
        Promise.reject(error),
      ),
    );
  const isBlessed = job !== undefined && (await answerLabel(report, job));
  await publish(report, job, isBlessed);
  // A step that blessed has succeeded, as `bless` would have. The new commit gets a check of its own.
  return isBlessed && !needsApproval(report) ? 0 : EXIT_STATUS[report.verdict];
}
