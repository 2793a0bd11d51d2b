import { baselineName, readBaseline } from '../../engine/baseline/file.js';
import { compare, isMismatch } from '../../engine/compare/comparison.js';
import { findProblems } from '../../engine/compare/judge.js';
import type { GateReport } from '../../report/gate.js';
import { gateReport } from './report.js';
import { type GateRun, surveyProject } from './run.js';

export async function checkProject(run: GateRun): Promise<GateReport> {
  const { project } = run.bench;
  const checkout = readBaseline(project);
  const base = await run.options.base?.(project);
  const surveyed = await surveyProject(run, {
    recording: false,
    isSuspect: (measurement) => isMismatch(compare(measurement, project.config.tokenizer, checkout)),
  });
  const problems = findProblems(surveyed.findings, checkout, baselineName(project));
  return gateReport(run, { ...surveyed, command: 'check', checkout, base, problems, settled: null });
}
