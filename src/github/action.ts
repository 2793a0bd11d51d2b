import { getInput } from '@actions/core';
import { runCommand } from '../commands/run-command.js';
import { EXIT_STATUS } from '../report/report.js';
import { exitOnSignals } from '../support/cleanup.js';
import { execute } from './execute.js';
import { actionContext, type Job, readJob } from './job.js';
import { publish } from './publish.js';
import { saveInterruptedTrial } from './trial-cache.js';

export async function runAction(): Promise<void> {
  exitOnSignals();
  let job: Job | undefined;
  const command = getInput('command') || 'check';
  const report = await readJob(process.env)
    .then((read) => execute((job = read)))
    .catch((error: Error) =>
      runCommand(command, { shard: job?.inputs.shard }, job?.context ?? actionContext(process.env), () =>
        Promise.reject(error),
      ),
    );
  await publish(report, job);
  await exit(EXIT_STATUS[report.verdict]);
}

export async function runPostStep(): Promise<void> {
  await saveInterruptedTrial();
  await exit(0);
}

/** Exits at once, since a cache request that has timed out would keep the process alive. */
async function exit(status: number): Promise<never> {
  await new Promise((flushed) => process.stdout.write('', flushed));
  process.exit(status);
}
