import { observedEntry } from '../../engine/baseline/entry.js';
import { readBaseline } from '../../engine/baseline/file.js';
import { compare, isMismatch } from '../../engine/compare/comparison.js';
import { LATEST_COUNTING } from '../../model/counting.js';
import type { GateReport } from '../../report/gate.js';
import { gateReport } from './report.js';
import { type GateInvocation, type GateOptions, measureAndJudge, rowsWithSnapshots } from './run.js';

export async function checkProject(invocation: GateInvocation, options: GateOptions): Promise<GateReport> {
  const project = invocation.project();
  const checkout = readBaseline(project);
  const run = await measureAndJudge(invocation, options, {
    checkout,
    counting: checkout?.counting ?? LATEST_COUNTING,
    isBlessing: false,
    isSuspect: (row) => isMismatch(compare(observedEntry(row), project.config.tokenizer, checkout)),
  });
  const report = await gateReport(run, { command: 'check', problems: run.problems });
  return { ...report, snapshots: run.snapshots?.describe(rowsWithSnapshots(run)) };
}
