import { join } from 'node:path';
import type { Project } from '../../config/project.js';
import { type Base, isDocumentation } from '../../engine/baseline/base.js';
import { readRun } from '../../engine/baseline/base-run.js';
import { baselineName } from '../../engine/baseline/file.js';
import { ReplyCache } from '../../engine/baseline/reply-cache.js';
import { type BaseFacts, compareWithBase, unblessedWarnings } from '../../engine/compare/base-table.js';
import type { Verdict } from '../../engine/compare/compare.js';
import { listMoves } from '../../engine/compare/moves.js';
import { summarise } from '../../engine/compare/rows.js';
import { compareVersions } from '../../engine/compare/versions.js';
import { withCounter } from '../../engine/count/counter.js';
import { findWordsGone, hashWords } from '../../engine/count/words.js';
import type { Harness } from '../../engine/measure/harness.js';
import type { MeasuredRun } from '../../engine/measure/run.js';
import { snapshotReader } from '../../engine/snapshots/earlier.js';
import type { SnapshotFolder } from '../../engine/snapshots/folder.js';
import { snapshotName } from '../../engine/snapshots/names.js';
import { COUNTING, type Run } from '../../model/entry.js';
import { findVariant, isScenario, nameOf, type RowKey, rowKeyOf } from '../../model/row.js';
import { type Problem, reportBase, type RunInfo, runWarning, type Warning } from '../../report/common.js';
import type { GateReport } from '../../report/gate.js';
import { relativePath } from '../../support/files.js';
import { atPointer, type KeyPath } from '../../support/json.js';
import { clip } from '../../support/text.js';
import type { ExplanationSources } from '../explain/annotate.js';

const MOST_WORDS = 12;
const MOST_ROWS_WITH_WORDS = 40;

interface GateFacts {
  harness: Harness;
  options: { forPage?: boolean; only?: string[] };
  info: RunInfo;
  base: Base | undefined;
  /** The checkout's. */
  snapshots: SnapshotFolder | undefined;
  run: MeasuredRun;
  /** Against the checkout's baseline. */
  verdict: Verdict;
  /** Set by `bless`: the problems that it accepted, and the baseline that it writes. */
  settled?: { problems: Problem[]; blessed: Run };
}

/** Makes the report of `check` or `bless`. Its table compares with the base if there is one. */
export async function gateReport(command: 'check' | 'bless', facts: GateFacts): Promise<GateReport> {
  const { harness, options, info, base, run, verdict, settled } = facts;
  const { project, count } = harness;
  const { forPage = false, only } = options;
  const store = new ReplyCache(project.folder);
  const warnings = [...run.warnings];
  let shown = verdict;
  if (base?.state === 'unreadable') {
    const message = `The baseline of ${base.ref} could not be read, so the table compares with the checkout's. ${base.reason}`;
    warnings.push(runWarning('unreadable-base', message));
  } else if (base) {
    shown = compareWithBase(verdict, describeBase(base, project, store), project.config, settled?.blessed);
    if (!verdict.tolerance) warnings.push(...unblessedWarnings(shown.rows, base.ref));
  }
  // A bless has vetted every reply already.
  if (command === 'check') warnings.push(...shown.warnings);

  const report: GateReport = {
    ...assemble(command, info, project, run, { ...shown, warnings }),
    firstRun: verdict.before ? undefined : true,
    base: base ? { ref: base.ref, commit: base.commit, state: base.state } : null,
    settled: settled?.problems ?? null,
  };
  const readSnapshot = snapshotReader(
    project,
    base?.state === 'found' ? base.read : undefined,
    facts.snapshots,
  );
  const before = shown.before ?? verdict.before;
  const explained = await explain(report, {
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

export interface Side {
  /** How the report names the side: a commit, a command, or the working tree. */
  label: string;
  run: MeasuredRun;
}

/** Makes the report of `diff`. If both sides were measured with `snapshots`, it also shows other text at the same cost. */
export function diffReport(
  project: Project,
  info: RunInfo,
  before: Side,
  after: Side,
  forPage = false,
): Promise<GateReport> {
  const verdict = compareVersions(before.run, after.run, project.config);
  const warnings = [...verdict.warnings, ...after.run.warnings];
  const report: GateReport = {
    ...assemble('diff', info, project, after.run, { ...verdict, warnings }),
    sides: { before: before.label, after: after.label },
    firstRun: false,
  };
  const store = before.run.replies;
  const readSnapshot = (row: RowKey) => Promise.resolve(store.load(row));
  return withCounter(project, (count) =>
    explain(report, { project, before: before.run, after: after.run, store, readSnapshot, count, forPage }),
  );
}

function assemble(
  command: GateReport['command'],
  info: RunInfo,
  project: Project,
  run: MeasuredRun,
  verdict: Verdict,
): GateReport {
  const { config } = project;
  const { rows, problems, warnings, tolerance } = verdict;
  const located = <Notice extends Problem | Warning>(notice: Notice) => ({
    ...notice,
    ...locate(notice, project),
  });
  return {
    ...reportBase(command, info, problems.map(located), warnings.map(located)),
    rows,
    summary: summarise(rows, config.tokenizer),
    tolerance: tolerance && { limit: tolerance.limit, used: tolerance.used, earlier: tolerance.earlier },
    baselineFile: baselineName(project),
    definitionsOnly: config.scenarios.size === 0 || undefined,
    counting: COUNTING,
    protocol: run.offers[0]!.server.protocol,
    base: null,
    fixtures: Object.fromEntries(run.fixtures),
    waived: Object.fromEntries(config.waive),
    economics: config.economics ?? null,
    settled: null,
  };
}

/** Adds the cause of each change, and the words that went from each row that says less. */
async function explain(report: GateReport, sources: ExplanationSources): Promise<GateReport> {
  const { before, after, store, readSnapshot, forPage } = sources;
  if (!forPage && !report.rows.some((row) => row.status === 'changed' || listMoves(row).length > 0))
    return report;
  for (const row of report.rows.filter(({ saysLess }) => saysLess).slice(0, MOST_ROWS_WITH_WORDS)) {
    const [entry, present] = [before!.rows.get(rowKeyOf(row))!, after.replies.load(row)!];
    const earlier = [await readSnapshot(entry, present), store.load(entry)].find(
      (replies) => replies && hashWords(row.kind, replies) === entry.words,
    );
    const gone = earlier ? findWordsGone(row.kind, earlier, present) : [];
    row.saysLess = [
      ...gone.slice(0, MOST_WORDS).map((word) => clip(word, 40)),
      ...(gone.length > MOST_WORDS ? ['…'] : []),
    ];
  }
  return (await import('../explain/annotate.js')).withExplanations(report, sources);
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
  if (id === null || file !== undefined || source.isUnsaved) return {};
  const name = nameOf({ id, variant: findVariant({ id }, config) });
  const path: KeyPath =
    isScenario({ kind }) || code === 'uncovered-tool'
      ? ['scenarios', name]
      : config.waive.has(name)
        ? ['waive', name]
        : ['server'];
  return { file: source.name, line: source.lineOf(path) };
}
