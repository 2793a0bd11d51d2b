import { ReplyWorker } from '../../engine/replies/worker.js';
import type { Report } from '../../report/report.js';
import type { Context } from '../../support/context.js';
import { runCommand } from '../run-command.js';
import { blessProject } from './bless.js';
import { checkProject } from './check.js';
import type { GateOptions } from './run.js';

export type { GateOptions };

export function check(options: GateOptions, context: Context): Promise<Report> {
  return runGate('check', options, context);
}

export function bless(options: GateOptions, context: Context): Promise<Report> {
  return runGate('bless', options, context);
}

function runGate(name: 'check' | 'bless', options: GateOptions, context: Context): Promise<Report> {
  return runCommand(name, options, context, async (invocation) => {
    const worker = new ReplyWorker(() => invocation.project());
    // The thread loads on another core while the config is read.
    worker.startThread();
    try {
      return await (name === 'check' ? checkProject : blessProject)({ ...invocation, worker }, options);
    } finally {
      await worker.close();
    }
  });
}
