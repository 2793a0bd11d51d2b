import { baselineName, readBaseline } from '../baseline/file.js';
import { compare, isMismatch } from '../compare/comparison.js';
import { problemsOf } from '../compare/judge.js';
import type { Report } from '../report/report.js';
import type { Context } from '../support/context.js';
import { runCommand } from './command.js';
import { type GateOptions, gateReport, surveyProject } from './gate.js';

export function check(options: GateOptions, context: Context): Promise<Report> {
  return runCommand('check', options, context, async (invocation) => {
    const project = invocation.project();
    const checkout = readBaseline(project);
    const base = await options.base?.(project);
    return surveyProject(project, options, {
      recording: false,
      isSuspect: (measurement) => isMismatch(compare(measurement, project.config.tokenizer, checkout)),
      async conclude(surveyed) {
        const problems = problemsOf(surveyed.findings, checkout, baselineName(project));
        const run = await invocation.run();
        return gateReport(project, options, {
          ...surveyed,
          command: 'check',
          run,
          checkout,
          base,
          problems,
          settled: null,
        });
      },
    });
  });
}
