import type { Project } from '../../config/project.js';
import type { Base } from '../../engine/baseline/base.js';
import type { Baseline } from '../../engine/baseline/baseline.js';
import { baselineName } from '../../engine/baseline/file.js';
import { type Findings, rowsAgainst, rowsAgainstBase } from '../../engine/compare/judge.js';
import { summarise } from '../../engine/compare/summary.js';
import type { ProjectMeasurement } from '../../engine/measure/measure-project.js';
import { type Problem, reportBase, type RunInfo, runWarning, type Warning } from '../../report/common.js';
import type { GateReport } from '../../report/gate.js';
import type { KeyPath } from '../../support/json.js';
import type { Invocation } from '../run-command.js';
import type { GateOptions } from './run.js';

interface Judged {
  measured: ProjectMeasurement;
  findings: Findings;
  command: GateReport['command'];
  checkout: Baseline | undefined;
  base: Base | undefined;
  problems: Problem[];
  settled: Problem[] | null;
}

export async function gateReport(
  invocation: Invocation,
  options: GateOptions,
  judged: Judged,
): Promise<GateReport> {
  const project = invocation.project();
  const { base, checkout, measured } = judged;
  const { forPage = false } = options;
  const report = figuresReport(project, await invocation.run(), judged);
  if (!forPage && report.rows.every(({ changes }) => changes.length === 0)) return report;

  const { withExplanations } = await import('../explain/annotate.js');
  const earlier = base?.state === 'found' ? base.baseline : checkout;
  const explained = await withExplanations(report, { project, store: measured.store, earlier, forPage });
  if (!forPage) return explained;
  const { historyForPage } = await import('../history/read.js');
  return { ...explained, history: await historyForPage(project, options.only) };
}

function figuresReport(project: Project, run: RunInfo, judged: Judged): GateReport {
  const { findings, base, checkout, problems } = judged;
  const rows =
    base && base.state !== 'unreadable'
      ? rowsAgainstBase(
          findings,
          { base: base.state === 'found' ? base.baseline : undefined, checkout },
          problems,
        )
      : rowsAgainst(findings, checkout, problems);
  const warnings = [...judged.measured.warnings];
  if (base?.state === 'unreadable') {
    const message = `The baseline of ${base.ref} could not be read, so the table compares with the checkout's. ${base.reason}`;
    warnings.push(runWarning('unreadable-base', message));
  }
  const placed = <Notice extends Problem | Warning>(notice: Notice) => ({
    ...notice,
    ...placeOf(notice, project),
  });
  return {
    ...reportBase(judged.command, run, problems.map(placed), warnings.map(placed)),
    rows,
    summary: summarise(rows, findings.tokenizer),
    baselineFile: baselineName(project),
    base: base ? { ref: base.ref, commit: base.commit, state: base.state } : null,
    fixtures: Object.fromEntries(findings.fixtureHashes),
    waived: Object.fromEntries(project.config.waive),
    economics: project.config.economics ?? null,
    settled: judged.settled,
  };
}

/** The scenario's line in the config; for what is about a tool, its waiver's or the server's. */
function placeOf(
  { kind, id, code }: Problem | Warning,
  { source, config }: Project,
): { file?: string; line?: number } {
  if (id === null) return {};
  const path: KeyPath =
    kind === 'scenario' || code === 'uncovered-tool'
      ? ['scenarios', id]
      : config.waive.has(id)
        ? ['waive', id]
        : ['server'];
  return { file: source.name, line: source.lineOf(path) };
}
