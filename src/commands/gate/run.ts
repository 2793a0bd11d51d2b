import { setImmediate } from 'node:timers/promises';
import type { Project } from '../../config/project.js';
import type { Base, FindBase } from '../../engine/baseline/base.js';
import type { Baseline } from '../../engine/baseline/baseline.js';
import { baselineName } from '../../engine/baseline/file.js';
import { findProblems } from '../../engine/compare/judge.js';
import { type Results, staleEntries } from '../../engine/compare/results.js';
import { emptyCeilingWarnings, errorLikeWarnings } from '../../engine/compare/warnings.js';
import { type MeasureOptions, measureProject } from '../../engine/measure/measure-project.js';
import type { Measurement } from '../../engine/measure/measurement.js';
import type { ReplyStore } from '../../engine/measure/reply-store.js';
import type { ReplyWorker } from '../../engine/replies/worker.js';
import { snapshotState, SnapshotUpdate } from '../../engine/snapshots/changes.js';
import { snapshotFolderOf } from '../../engine/snapshots/folder.js';
import { snapshotText } from '../../engine/snapshots/text.js';
import type { Counting } from '../../model/counting.js';
import { rowIdOf, type RowKey, rowKeyOf } from '../../model/row.js';
import type { Problem, RunInfo, Warning } from '../../report/common.js';
import type { CommonOptions, Invocation } from '../run-command.js';

export interface GateOptions extends CommonOptions {
  keepFixtures?: boolean;
  jobs?: number;
  base?: FindBase;
  /** Adds what only the HTML page shows: every reply, and the history. */
  forPage?: boolean;
}

export interface GateInvocation extends Invocation {
  /** Measuring and explaining share one worker, so that the tokenizer loads once. */
  worker: ReplyWorker;
}

/** A `check` or a `bless` that has measured the project and compared it with the checkout's baseline. */
export interface GateRun {
  project: Project;
  invocation: GateInvocation;
  options: GateOptions;
  info: RunInfo;
  checkout: Baseline | undefined;
  base: Base | undefined;
  results: Results;
  problems: Problem[];
  warnings: Warning[];
  store: ReplyStore;
  /** Undefined unless the config asks for snapshots. */
  snapshots: SnapshotUpdate<Measurement> | undefined;
}

interface Plan extends Pick<MeasureOptions, 'isBlessing' | 'isSuspect'> {
  checkout: Baseline | undefined;
  counting: Counting;
}

export async function measureAndJudge(
  invocation: GateInvocation,
  options: GateOptions,
  plan: Plan,
): Promise<GateRun> {
  const project = invocation.project();
  const { checkout, counting, isBlessing } = plan;
  const base = await options.base?.(project);
  const folder = snapshotFolderOf(project);
  const stateOf = (row: Measurement) => folder && snapshotState(folder, row);
  const earlier = [checkout, base?.state === 'found' ? base.baseline : undefined];

  const measuring = measureProject(project, {
    ...options,
    worker: invocation.worker,
    counting,
    alsoCountings: earlier.flatMap((baseline) => baseline?.counting ?? []),
    isBlessing,
    isSuspect: (row) => plan.isSuspect(row) || stateOf(row) === 'differs',
    // The store may hold an older reply with the same figures but other text. The HTML page and snapshots
    // need this run's reply.
    needsReply: (row) => options.forPage === true || row.snapshot !== undefined,
  });

  const [measured, info] = await Promise.all([measuring, setImmediate().then(() => invocation.run())]);
  const { store, measurements } = measured;
  const textOf = (row: Measurement) => snapshotText(row.kind, store.load(row) ?? []);
  const snapshots = folder && new SnapshotUpdate(folder, measurements, textOf);
  const results = {
    ...measured,
    config: project.config,
    counting,
    snapshots: snapshots?.states ?? new Map(),
  };
  return {
    ...{ project, invocation, options, checkout, base, results, store, snapshots },
    info,
    problems: [...measured.problems, ...findProblems(results, checkout, baselineName(project))],
    warnings: [
      ...measured.warnings,
      ...(isBlessing ? errorLikeWarnings(results, store) : emptyCeilingWarnings(results)),
    ],
  };
}

/** The rows that have a snapshot after a bless, including those that this run did not measure. */
export function rowsWithSnapshots({ results, checkout }: GateRun): RowKey[] {
  const { measurements, offers } = results;
  const scenarios = offers.flatMap(({ variant, scenarios: ids }) =>
    ids.map((id): RowKey => ({ kind: 'scenario', id: rowIdOf(id, variant) })),
  );
  const without = [
    ...staleEntries(results, checkout),
    ...measurements.filter(({ gate }) => gate === 'ceiling'),
  ];
  const dropped = new Set(without.map(rowKeyOf));
  return [...measurements, ...scenarios, ...(checkout?.entries.values() ?? [])].filter(
    (row) => !dropped.has(rowKeyOf(row)),
  );
}
