import { join } from 'node:path';
import type { Project } from '../../config/project.js';
import type { Base } from '../../engine/baseline/base.js';
import type { Baseline } from '../../engine/baseline/baseline.js';
import { baselineName } from '../../engine/baseline/file.js';
import { readRun } from '../../engine/compare/base-run.js';
import { type BaseFacts, tableAgainstBase } from '../../engine/compare/base-table.js';
import { isDocumentation, markInherited } from '../../engine/compare/inherited.js';
import { movesOf } from '../../engine/compare/moves.js';
import { variantOf } from '../../engine/compare/results.js';
import { summarise } from '../../engine/compare/summary.js';
import { tableOf } from '../../engine/compare/table.js';
import { recountWarnings, unblessedWarnings } from '../../engine/compare/warnings.js';
import { snapshotReader } from '../../engine/snapshots/earlier.js';
import { snapshotName } from '../../engine/snapshots/names.js';
import { isScenario, nameOf } from '../../model/row.js';
import { type Problem, reportBase, runWarning, type Warning } from '../../report/common.js';
import type { GateReport, Row } from '../../report/gate.js';
import { relativePath } from '../../support/files.js';
import { atPointer, type KeyPath } from '../../support/json.js';
import type { GateRun } from './run.js';

interface Verdict {
  command: GateReport['command'];
  problems: Problem[];
  /** Set by `bless`: the problems that it accepted, and the baseline that it writes. */
  settled?: Problem[];
  blessed?: Baseline;
}

/**
 * Makes the report, with the cause of each change. The table compares with the base if there is one, but
 * problems are always judged against the checkout's baseline.
 */
export function gateReport(run: GateRun, verdict: Verdict): Promise<GateReport> {
  const { base, checkout, results } = run;
  if (!base || base.state === 'unreadable') return withCauses(reportWithoutBase(run, verdict), run, checkout);
  const facts = factsOf(base, run);
  const problems = markInherited(verdict.problems, facts);
  const { rows, reference } = tableAgainstBase(results, facts, verdict.blessed ?? checkout, problems);
  const warnings = [...recountWarnings(results, facts.baseline), ...unblessedWarnings(rows, base.ref)];
  return withCauses(assemble(run, { ...verdict, problems }, rows, warnings), run, reference ?? checkout);
}

export function reportWithoutBase(run: GateRun, verdict: Verdict): GateReport {
  const { base, checkout, results } = run;
  const rows = tableOf(results, { checkout, reference: checkout }, verdict.problems);
  const warnings = recountWarnings(results, checkout);
  if (base?.state === 'unreadable') {
    const message = `The baseline of ${base.ref} could not be read, so the table compares with the checkout's. ${base.reason}`;
    warnings.push(runWarning('unreadable-base', message));
  }
  return assemble(run, verdict, rows, warnings);
}

/**
 * Explains why each row differs from its entry in `earlier`. For the HTML page, it also adds the replies and
 * the history.
 */
async function withCauses(
  report: GateReport,
  run: GateRun,
  earlier: Baseline | undefined,
): Promise<GateReport> {
  const { project, base, store, results } = run;
  const { forPage = false, only } = run.options;
  const hasChanged = (row: Row) => row.status === 'changed' || movesOf(row).length > 0;
  if (!forPage && !report.rows.some(hasChanged)) return report;

  const { withExplanations } = await import('../explain/annotate.js');
  const found = base?.state === 'found' ? base : undefined;
  const explained = await withExplanations(report, {
    ...{ project, store, forPage, measurements: results.measurements },
    count: run.invocation.worker.count,
    earlier,
    earlierReplies: snapshotReader(project, found?.read),
  });
  if (!forPage) return explained;
  const { historyForPage } = await import('../history/read.js');
  return { ...explained, history: await historyForPage(project, only) };
}

function factsOf(base: Base, { project, store }: GateRun): BaseFacts {
  if (base.state !== 'found') return { baseline: undefined, isDocsOnly: false };
  const { baseline, config, commit, changedFiles } = base;
  // Changed snapshot files count only if the base's config has `snapshots: true`. Otherwise every snapshot is
  // a new file, even if no reply changed.
  const changed = new Set(atPointer(config, '/snapshots') === true ? changedFiles : []);
  return {
    baseline,
    config,
    run: commit === null ? undefined : readRun(store.folder, commit),
    isDocsOnly: changedFiles?.every((path) => isDocumentation(relativePath(project.folder, path))) ?? false,
    hasNewSnapshot: (row) => changed.has(join(project.files.snapshots, snapshotName(row))),
  };
}

function assemble(run: GateRun, verdict: Verdict, rows: Row[], warnings: Warning[]): GateReport {
  const { project, base, results } = run;
  const { config } = project;
  const withLocation = <Notice extends Problem | Warning>(notice: Notice) => ({
    ...notice,
    ...locationOf(notice, project),
  });
  return {
    ...reportBase(
      verdict.command,
      run.info,
      verdict.problems.map(withLocation),
      [...run.warnings, ...warnings].map(withLocation),
    ),
    rows,
    summary: summarise(rows, config.tokenizer),
    baselineFile: baselineName(project),
    firstRun: run.checkout ? undefined : true,
    definitionsOnly: config.scenarios.size === 0 || undefined,
    counting: results.counting,
    base: base ? { ref: base.ref, commit: base.commit, state: base.state } : null,
    fixtures: Object.fromEntries(results.fixtureHashes),
    waived: Object.fromEntries(config.waive),
    economics: config.economics ?? null,
    settled: verdict.settled ?? null,
  };
}

/**
 * Finds the config line for a problem or warning: its scenario (`scenarios` for an uncovered tool), the
 * tool's waiver, or else `server`.
 */
function locationOf(
  { kind, id, code, file }: Problem | Warning,
  { source, config }: Project,
): { file?: string; line?: number } {
  if (id === null || file !== undefined) return {};
  const name = nameOf({ id, variant: variantOf({ id }, config) });
  const path: KeyPath =
    isScenario({ kind }) || code === 'uncovered-tool'
      ? ['scenarios', name]
      : config.waive.has(name)
        ? ['waive', name]
        : ['server'];
  return { file: source.name, line: source.lineOf(path) };
}
