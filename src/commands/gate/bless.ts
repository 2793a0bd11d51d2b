import type { Project } from '../../config/project.js';
import type { Baseline } from '../../engine/baseline/baseline.js';
import { blessedBaseline } from '../../engine/baseline/blessed.js';
import { readBaseline, writeBaseline } from '../../engine/baseline/file.js';
import { DamagedBaseline } from '../../engine/baseline/parse.js';
import { LATEST_COUNTING } from '../../model/counting.js';
import { isBlessable } from '../../report/common.js';
import type { GateReport } from '../../report/gate.js';
import { InputError } from '../../support/errors.js';
import { gateReport, reportWithoutBase } from './report.js';
import { type GateInvocation, type GateOptions, measureAndJudge, rowsWithSnapshots } from './run.js';

export async function blessProject(invocation: GateInvocation, options: GateOptions): Promise<GateReport> {
  if (options.shard)
    throw new InputError('bless takes no --shard: it records the whole. For a part, use --only.');
  const project = invocation.project();
  const isPartial = Boolean(options.only?.length);
  const earlier = replaceableBaseline(project, isPartial);
  const kept = isPartial ? earlier : undefined;
  const run = await measureAndJudge(invocation, options, {
    checkout: earlier,
    // A partial bless keeps the earlier counting, because all entries of a baseline must use the same one.
    counting: kept?.counting ?? LATEST_COUNTING,
    isBlessing: true,
    isSuspect: () => true,
  });
  const refused = run.problems.filter((problem) => !isBlessable(problem));
  if (refused.length > 0) return gateReport(run, { command: 'bless', problems: refused });

  const outcome = { command: 'bless' as const, problems: [], settled: run.problems };
  const blessed = blessedBaseline(reportWithoutBase(run, outcome), kept);
  // Build the report before writing anything, because it explains each change from the old snapshots.
  const report = await gateReport(run, { ...outcome, blessed });
  const snapshots = run.snapshots?.apply(rowsWithSnapshots(run));
  writeBaseline(project, blessed, earlier);
  run.store.prune([...blessed.entries.values()]);
  return { ...report, snapshots };
}

/** Reads the baseline that is about to be replaced. A damaged one is ignored, unless `--only` needs its other entries. */
function replaceableBaseline(project: Project, isPartial: boolean): Baseline | undefined {
  let baseline;
  try {
    baseline = readBaseline(project);
  } catch (error) {
    if (!(error instanceof DamagedBaseline)) throw error;
    if (!isPartial) return undefined;
    const remedy = '--only keeps the other entries, and cannot read them. Bless without it.';
    throw new InputError(`${error.reason}\n${remedy}`, error.details);
  }
  if (isPartial && baseline && baseline.tokenizer !== project.config.tokenizer)
    throw new InputError(
      'The tokenizer changed, so --only would mix two encodings in one baseline. Bless without it.',
    );
  return baseline;
}
