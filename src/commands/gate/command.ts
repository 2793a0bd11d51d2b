import { setImmediate } from 'node:timers/promises';
import type { Project } from '../../config/project.js';
import type { FindBase } from '../../engine/baseline/base.js';
import { blessRun } from '../../engine/baseline/blessed.js';
import { baselineName, readBaseline, readReplaceable, writeBaseline } from '../../engine/baseline/file.js';
import { ReplyCache } from '../../engine/baseline/reply-cache.js';
import { accept, compare, type Verdict } from '../../engine/compare/compare.js';
import { measureAgain } from '../../engine/measure/again.js';
import { type Harness, withHarness } from '../../engine/measure/harness.js';
import { measureOn } from '../../engine/measure/measure.js';
import type { MeasuredRun } from '../../engine/measure/run.js';
import { nothingSelected } from '../../engine/measure/spec.js';
import { updateSnapshots, withSnapshots } from '../../engine/snapshots/changes.js';
import { openSnapshotFolder } from '../../engine/snapshots/folder.js';
import type { Run } from '../../model/entry.js';
import { rowIdOf, type RowKey } from '../../model/row.js';
import { isBlessable } from '../../report/common.js';
import type { Report } from '../../report/report.js';
import type { Context } from '../../support/context.js';
import { InputError } from '../../support/errors.js';
import { changeTogether } from '../../support/write.js';
import { type CommonOptions, type Invocation, runCommand } from '../run-command.js';
import { gateReport } from './report.js';

export interface GateOptions extends CommonOptions {
  keepFixtures?: boolean;
  jobs?: number;
  base?: FindBase;
  /** Makes `check` as strict as `bless`, for a report that will be committed. */
  vets?: boolean;
  /** Adds what only the HTML page shows: every reply, and the history. */
  forPage?: boolean;
}

export function check(options: GateOptions, context: Context): Promise<Report> {
  return runCommand('check', options, context, (invocation) =>
    withHarness({ ...options, project: invocation.project() }, async (harness) => {
      const { project } = harness;
      const read = () => ({ baseline: readBaseline(project), snapshots: openSnapshotFolder(project) });
      const { first, before, ...facts } = await measureBeside(harness, options, read, invocation);
      let verdict = judge(before, first, project);
      // Only a second process can tell a change from a reply that varies.
      const differing = verdict.rows.filter(({ status }) =>
        ['regressed', 'improved', 'changed'].includes(status),
      );
      const run = await measureAgain(harness, first, options.vets ? first.rows.values() : differing);
      if (run.rows !== first.rows) verdict = judge(before, run, project);
      const report = await gateReport('check', { ...facts, run, verdict });
      new ReplyCache(project.folder).keep(run.rows.values(), run.replies, false);
      return { ...report, snapshots: changeSnapshots(project, run, verdict, false) };
    }),
  );
}

export function bless(options: GateOptions, context: Context): Promise<Report> {
  return runCommand('bless', options, context, (invocation) => {
    if (options.shard)
      throw new InputError('bless takes no --shard: it records the whole. For a part, use --only.');
    return withHarness({ ...options, project: invocation.project(), vets: true }, async (harness) => {
      const { project } = harness;
      const isPartial = Boolean(options.only?.length);
      const read = () => readReplaceable(project, isPartial);
      const { first, before, ...found } = await measureBeside(harness, options, read, invocation);
      const run = await measureAgain(harness, first, first.rows.values());
      const verdict = judge(before, run, project);
      const facts = { ...found, run };
      const refused = verdict.problems.filter((problem) => !isBlessable(problem));
      if (refused.length > 0)
        return gateReport('bless', { ...facts, verdict: { ...verdict, problems: refused } });

      const blessed = blessRun(run, before, isPartial ? verdict.unjudged : []);
      // The report comes first, because it explains each change from the old snapshots.
      const settled = { problems: verdict.problems, blessed };
      const report = await gateReport('bless', {
        ...facts,
        verdict: accept(verdict, project.config),
        settled,
      });
      const snapshots = changeTogether(() => {
        writeBaseline(project, blessed);
        return changeSnapshots(project, run, verdict, true);
      });
      const cache = new ReplyCache(project.folder);
      cache.keep(run.rows.values(), run.replies, true);
      cache.prune(blessed.rows.values());
      return { ...report, snapshots };
    });
  });
}

type Committed = Awaited<ReturnType<typeof readReplaceable>>;

/** Reads the baselines while the server starts, and measures only if they can be used. */
async function measureBeside(
  harness: Harness,
  options: GateOptions,
  read: () => Committed | Promise<Committed>,
  invocation: Invocation,
) {
  const { project } = harness;
  // A failure to start is met again, and reported, when the tools are listed.
  harness.runners
    .at(-1)!
    .start()
    .catch(() => undefined);
  await setImmediate();
  const { baseline, snapshots } = await read();
  const before = baseline && snapshots ? withSnapshots(baseline, snapshots) : baseline;
  const base = await options.base?.(project);
  const [first, info] = await Promise.all([measureOn(harness), invocation.run()]);
  if (first.rows.size === 0) throw nothingSelected(harness.spec);
  return { harness, options, first, before, snapshots, base, info };
}

function judge(before: Run | undefined, after: MeasuredRun, project: Project): Verdict {
  return compare(before, after, { config: project.config, baselineName: baselineName(project) });
}

function changeSnapshots(project: Project, run: MeasuredRun, { unjudged }: Verdict, writes: boolean) {
  const folder = openSnapshotFolder(project);
  const scenarios = run.offers.flatMap(({ variant, scenarios: ids }) =>
    ids.map((id): RowKey => ({ kind: 'scenario', id: rowIdOf(id, variant) })),
  );
  return folder && updateSnapshots(folder, run, [...scenarios, ...unjudged], writes);
}
