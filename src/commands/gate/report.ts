import { join } from 'node:path';
import type { Project } from '../../config/project.js';
import { type Base, isDocumentation } from '../../engine/baseline/base.js';
import { readRun } from '../../engine/baseline/base-run.js';
import { baselineName } from '../../engine/baseline/file.js';
import { ReplyCache } from '../../engine/baseline/reply-cache.js';
import { type BaseFacts, compareWithBase, unblessedWarnings } from '../../engine/compare/base-table.js';
import type { Verdict } from '../../engine/compare/compare.js';
import { listMoves } from '../../engine/compare/moves.js';
import { buildRows, summarise } from '../../engine/compare/rows.js';
import type { Harness } from '../../engine/measure/harness.js';
import type { MeasuredRun } from '../../engine/measure/run.js';
import { snapshotReader } from '../../engine/snapshots/earlier.js';
import { snapshotName } from '../../engine/snapshots/names.js';
import { COUNTING, type Run } from '../../model/entry.js';
import { findVariant, isScenario, nameOf } from '../../model/row.js';
import { type Problem, reportBase, type RunInfo, runWarning, type Warning } from '../../report/common.js';
import type { GateReport } from '../../report/gate.js';
import { relativePath } from '../../support/files.js';
import { atPointer, type KeyPath } from '../../support/json.js';

interface GateFacts {
  harness: Harness;
  options: { forPage?: boolean; only?: string[] };
  info: RunInfo;
  base: Base | undefined;
  run: MeasuredRun;
  /** Against the checkout's baseline. */
  verdict: Verdict;
  /** Set by `bless`: the problems that it accepted, and the baseline that it writes. */
  settled?: { problems: Problem[]; blessed: Run };
}

/** Makes the report, with the cause of each change. Its table compares with the base if there is one. */
export async function gateReport(command: GateReport['command'], facts: GateFacts): Promise<GateReport> {
  const { harness, options, info, base, run, verdict, settled } = facts;
  const { project, count } = harness;
  const { config } = project;
  const store = new ReplyCache(project.folder);
  const warnings = [...run.warnings];
  // The problems that a bless accepted no longer put a row in doubt.
  let shown =
    command === 'bless'
      ? { ...verdict, rows: buildRows(verdict, verdict.problems, verdict.before, config) }
      : verdict;
  if (base?.state === 'unreadable') {
    const message = `The baseline of ${base.ref} could not be read, so the table compares with the checkout's. ${base.reason}`;
    warnings.push(runWarning('unreadable-base', message));
  } else if (base) {
    shown = compareWithBase(verdict, describeBase(base, project, store), config, settled?.blessed);
    warnings.push(...unblessedWarnings(shown.rows, base.ref));
  }

  const { rows, problems, before = verdict.before } = shown;
  const located = <Notice extends Problem | Warning>(notice: Notice) => ({
    ...notice,
    ...locate(notice, project),
  });
  const report: GateReport = {
    ...reportBase(command, info, problems.map(located), warnings.map(located)),
    rows,
    summary: summarise(rows, config.tokenizer),
    baselineFile: baselineName(project),
    firstRun: verdict.before ? undefined : true,
    definitionsOnly: config.scenarios.size === 0 || undefined,
    counting: COUNTING,
    base: base ? { ref: base.ref, commit: base.commit, state: base.state } : null,
    fixtures: Object.fromEntries(run.fixtures),
    waived: Object.fromEntries(config.waive),
    economics: config.economics ?? null,
    settled: settled?.problems ?? null,
  };
  const { forPage = false, only } = options;
  if (!forPage && !rows.some((row) => row.status === 'changed' || listMoves(row).length > 0)) return report;

  const { withExplanations } = await import('../explain/annotate.js');
  const readSnapshot = snapshotReader(project, base?.state === 'found' ? base.read : undefined);
  const explained = await withExplanations(report, {
    project,
    before,
    after: run,
    store,
    readSnapshot,
    count,
    forPage,
  });
  if (!forPage) return explained;
  const { historyForPage } = await import('../history/read.js');
  return { ...explained, history: await historyForPage(project, only) };
}

function describeBase(base: Base, project: Project, cache: ReplyCache): BaseFacts {
  if (base.state !== 'found') return { baseline: undefined, isDocsOnly: false };
  const { baseline, config, commit, changedFiles } = base;
  // If the base's config has no snapshots, every snapshot is a new file, even if no reply changed.
  const changed = new Set(atPointer(config, '/snapshots') === true ? changedFiles : []);
  return {
    baseline,
    config,
    run: commit === null ? undefined : readRun(cache.folder, commit),
    isDocsOnly: changedFiles?.every((path) => isDocumentation(relativePath(project.folder, path))) ?? false,
    hasNewSnapshot: (row) => changed.has(join(project.files.snapshots, snapshotName(row))),
  };
}

/**
 * Finds the config line for a problem or warning: its scenario (`scenarios` for an uncovered tool), the
 * tool's waiver, or else `server`.
 */
function locate(
  { kind, id, code, file }: Problem | Warning,
  { source, config }: Project,
): { file?: string; line?: number } {
  if (id === null || file !== undefined) return {};
  const name = nameOf({ id, variant: findVariant({ id }, config) });
  const path: KeyPath =
    isScenario({ kind }) || code === 'uncovered-tool'
      ? ['scenarios', name]
      : config.waive.has(name)
        ? ['waive', name]
        : ['server'];
  return { file: source.name, line: source.lineOf(path) };
}
