import type { Report } from '../../report/report.js';
import type { Context } from '../../support/context.js';
import { runCommand } from '../run-command.js';
import { blessProject } from './bless.js';
import { checkProject } from './check.js';
import type { GateOptions } from './run.js';

export type { GateOptions };

export function check(options: GateOptions, context: Context): Promise<Report> {
  return runCommand('check', options, context, (invocation) => checkProject(invocation, options));
}

export function bless(options: GateOptions, context: Context): Promise<Report> {
  return runCommand('bless', options, context, (invocation) => blessProject(invocation, options));
}
