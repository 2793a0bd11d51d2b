import { withRunner } from '../../engine/measure/runner.js';
import { nothingSelected, select } from '../../engine/measure/selection.js';
import type { GateReport } from '../../report/gate.js';
import type { Report } from '../../report/report.js';
import type { Context } from '../../support/context.js';
import { InputError } from '../../support/errors.js';
import { type CommonOptions, type Invocation, runCommand } from '../run-command.js';
import type { GateRun, GateSettings } from './run.js';

export type GateOptions = CommonOptions & Omit<GateSettings, keyof CommonOptions>;

export function check(options: GateOptions, context: Context): Promise<Report> {
  return runCommand('check', options, context, (invocation) =>
    withServerStarting(invocation, options, async (run) => (await import('./check.js')).checkProject(run)),
  );
}

export function bless(options: GateOptions, context: Context): Promise<Report> {
  return runCommand('bless', options, context, (invocation) => {
    if (options.shard)
      throw new InputError('bless takes no --shard: it records the whole. For a part, use --only.');
    return withServerStarting(invocation, options, async (run) =>
      (await import('./bless.js')).blessProject(run),
    );
  });
}

/** The server's start is most of a run, so it comes first, and the rest of the gate is loaded meanwhile. */
async function withServerStarting(
  invocation: Invocation,
  options: GateOptions,
  judge: (run: GateRun) => Promise<GateReport>,
): Promise<GateReport> {
  const project = invocation.project();
  const selection = await select(project, options);
  // An `--only` that matches no scenario may yet match a definition.
  const mayMatchDefinition = Boolean(options.only?.length) && selection.all.length > 0;
  if (selection.scenarios.length === 0 && !mayMatchDefinition) throw nothingSelected(project, options);

  return withRunner(project, options, (bench) => {
    bench.startServer();
    return judge({ bench, selection, options, facts: () => invocation.run() });
  });
}
