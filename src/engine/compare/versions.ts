import type { Config } from '../../config/schema.js';
import { indexRows } from '../../model/entry.js';
import { rowKeyOf } from '../../model/row.js';
import type { Problem, Warning } from '../../report/common.js';
import type { MeasuredRun } from '../measure/run.js';
import { pairRows, type Verdict, warnOfFailureTexts } from './compare.js';
import { findUnknownTargets } from './coverage.js';
import { buildRows } from './rows.js';

/** Compares two measured versions. Nothing fails: what went wrong on either side becomes a warning. */
export function compareVersions(earlier: MeasuredRun, later: MeasuredRun, config: Config): Verdict {
  const [before, after] = [
    withoutMissingTools(earlier, later, config),
    withoutMissingTools(later, earlier, config),
  ];
  const pairing = pairRows(before, after);
  const problems = (run: MeasuredRun) => [
    ...run.problems,
    ...[...run.rows.values()].flatMap((row) => row.problems),
  ];
  const comparisons = new Map(pairing.comparisons);
  for (const [key, entry] of before.rows)
    if (comparisons.has(key) && entry.problems.length + before.problems.length > 0)
      comparisons.set(key, { state: 'not-comparable', entry, cause: 'failed-before' });

  const labelled = (side: string, notices: Problem[]): Warning[] =>
    notices.map((notice) => ({ ...notice, message: `${side}: ${notice.message}` }));
  const verdict = {
    ...pairing,
    comparisons,
    removed: [...before.rows.values()].filter((row) => !after.rows.has(rowKeyOf(row))),
    inDoubt: new Set(problems(after).map(rowKeyOf)),
    problems: [],
    warnings: [
      ...labelled('before', problems(before)),
      ...labelled('after', problems(after)),
      ...warnOfFailureTexts(pairing),
    ],
  };
  return { ...verdict, rows: buildRows(verdict, undefined, config) };
}

/** A scenario whose tool only the other version has is new or removed, and has not failed. */
function withoutMissingTools(run: MeasuredRun, other: MeasuredRun, config: Config): MeasuredRun {
  const [own, others] = [run, other].map(
    (side) => new Set(findUnknownTargets({ ...side, config }).map(rowKeyOf)),
  );
  const isMissing = (key: string) => own!.has(key) && !others!.has(key);
  return { ...run, rows: indexRows([...run.rows.values()].filter((row) => !isMissing(rowKeyOf(row)))) };
}
