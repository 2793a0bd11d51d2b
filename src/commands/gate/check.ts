import { baselineName, readBaseline } from '../../engine/baseline/file.js';
import { compare, isMismatch } from '../../engine/compare/comparison.js';
import { findProblems } from '../../engine/compare/judge.js';
import { measureProject } from '../../engine/measure/measure-project.js';
import type { GateReport } from '../../report/gate.js';
import type { Invocation } from '../run-command.js';
import { gateReport } from './report.js';
import { findingsOf, type GateOptions } from './run.js';

export async function checkProject(invocation: Invocation, options: GateOptions): Promise<GateReport> {
  const project = invocation.project();
  const checkout = readBaseline(project);
  const base = await options.base?.(project);
  const measured = await measureProject(project, {
    ...options,
    counter: invocation.counter(),
    counting: checkout?.counting,
    isBlessing: false,
    isSuspect: (measurement) => isMismatch(compare(measurement, project.config.tokenizer, checkout)),
    needsReply: () => options.forPage === true,
  });
  const findings = findingsOf(project, measured);
  const problems = [...measured.problems, ...findProblems(findings, checkout, baselineName(project))];
  return gateReport(invocation, options, {
    measured,
    findings,
    command: 'check',
    checkout,
    base,
    problems,
    settled: null,
  });
}
