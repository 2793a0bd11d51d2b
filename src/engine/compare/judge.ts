import { measuredToolsOf } from '../../config/scenarios.js';
import { rowKeyOf } from '../../model/row.js';
import { type Problem, type ProblemCode, runProblem } from '../../report/common.js';
import type { Mark, Row } from '../../report/gate.js';
import type { Baseline, KeyedEntry } from '../baseline/baseline.js';
import type { Measurement } from '../measure/measurement.js';
import type { Selection } from '../measure/selection.js';
import { compare, type Comparison, isMismatch, rose } from './comparison.js';
import { coverageProblems } from './coverage.js';
import { baselineProblems, limitProblems, problemFor, type Rules } from './problems.js';
import { removedRow, rowFor } from './rows.js';

/** All that one run found out. */
export interface Findings extends Rules {
  measurements: readonly Measurement[];
  selection: Selection;
  tokenizer: string;
  advertised: readonly string[];
  waived: readonly string[];
}

const DOUBTING_CODES: readonly ProblemCode[] = [
  'behaviour-changed',
  'expectation',
  'unstable',
  'unknown-tool',
  'server-fault',
];

/** Everything that stands between these findings and a pass. */
export function findProblems(
  findings: Findings,
  baseline: Baseline | undefined,
  baselineName: string,
): Problem[] {
  const { measurements, selection, tokenizer } = findings;
  const measured = new Set(measurements.map(rowKeyOf));
  const coverage = coverageProblems({ ...findings, scenarios: selection.all }).filter((problem) =>
    problem.kind === 'scenario' ? measured.has(rowKeyOf(problem)) : selection.covers({ id: problem.id! }),
  );
  // That a call to a tool that is gone failed is no news.
  const callsUnknownTool = new Set(coverage.filter(({ kind }) => kind === 'scenario').map(rowKeyOf));
  const byRow = measurements
    .filter((row) => !callsUnknownTool.has(rowKeyOf(row)))
    .flatMap((row) => {
      const isUnstable = row.problems.some(({ code }) => code === 'unstable');
      const against =
        baseline && !isUnstable
          ? baselineProblems(row, compare(row, tokenizer, baseline), baseline, findings)
          : [];
      return [...row.problems, ...limitProblems(row), ...against];
    });
  const stale = leftOver(findings, baseline).map((entry) =>
    problemFor(
      entry,
      'stale-baseline',
      `the baseline has an entry for it, but the ${entry.kind === 'scenario' ? 'config' : 'server'} no longer does`,
    ),
  );
  return [...wholeRunProblems(tokenizer, baseline, baselineName), ...coverage, ...byRow, ...stale];
}

function wholeRunProblems(tokenizer: string, baseline: Baseline | undefined, name: string): Problem[] {
  if (!baseline) return [runProblem('missing-baseline', `There is no baseline at ${name}.`)];
  if (baseline.tokenizer === tokenizer) return [];
  const message = `The baseline was counted in ${baseline.tokenizer} and this run in ${tokenizer}, so the deltas are not comparable.`;
  return [runProblem('not-comparable', message)];
}

/** The entries that this run answers for and that have no row any more. */
export function leftOver(
  { measurements, selection }: Findings,
  baseline: Baseline | undefined,
): KeyedEntry[] {
  const present = new Set([
    ...measurements.map(rowKeyOf),
    ...selection.all.map(({ id }) => rowKeyOf({ kind: 'scenario', id })),
  ]);
  return [...(baseline?.entries.values() ?? [])].filter(
    (entry) => !present.has(rowKeyOf(entry)) && selection.covers(entry),
  );
}

/** The table against one baseline. `problems` say which rows are in doubt. */
export function rowsAgainst(
  findings: Findings,
  baseline: Baseline | undefined,
  problems: readonly Problem[],
): Row[] {
  const doubted = new Set(problems.filter(({ code }) => DOUBTING_CODES.includes(code)).map(rowKeyOf));
  return [
    ...findings.measurements.map((row) =>
      rowFor(row, compare(row, findings.tokenizer, baseline), doubted.has(rowKeyOf(row))),
    ),
    ...leftOver(findings, baseline).map(removedRow),
  ];
}

/** The table against the base branch's baseline, marked with what the change did to the checkout's. */
export function rowsAgainstBase(
  findings: Findings,
  { base, checkout }: { base: Baseline | undefined; checkout: Baseline | undefined },
  problems: readonly Problem[],
): Row[] {
  const measured = new Set(findings.selection.all.flatMap(measuredToolsOf));
  const measuredOnBase = new Set([...(base?.entries.values() ?? [])].flatMap(({ tools }) => tools));
  const isNewlyWaived = (tool: string) =>
    findings.waived.includes(tool) &&
    !measured.has(tool) &&
    (measuredOnBase.has(tool) || !base?.entries.has(rowKeyOf({ kind: 'definition', id: tool })));

  return rowsAgainst(findings, base, problems).map((row) => {
    const recorded = checkout?.entries.get(rowKeyOf(row));
    const onBase = base?.entries.get(rowKeyOf(row));
    const edit = recorded && compare(recorded, checkout!.tokenizer, base);
    const marks: Partial<Record<Mark, boolean>> = {
      blessed: edit !== undefined && differs(edit),
      removed: row.status === 'removed',
      waived:
        base !== undefined &&
        (row.kind === 'definition'
          ? isNewlyWaived(row.id)
          : row.status === 'removed' && row.tools.some(isNewlyWaived)),
      'new-input': row.gate === 'exact' && onBase !== undefined && onBase.input !== row.input,
      ceiling: base !== undefined && row.gate === 'ceiling' && onBase?.gate !== 'ceiling',
      headroom:
        edit?.state === 'compared' &&
        edit.changes.filter(rose).some(({ figure, to }) => to > (row[figure] ?? Infinity)),
    };
    return { ...row, marks: (Object.keys(marks) as Mark[]).filter((mark) => marks[mark]) };
  });
}

function differs(comparison: Comparison): boolean {
  return comparison.state === 'new' || comparison.state === 'not-comparable' || isMismatch(comparison);
}
