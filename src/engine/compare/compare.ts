import type { Config } from '../../config/schema.js';
import type { Entry, Run } from '../../model/entry.js';
import { isAdvertised, rowIdOf, rowKeyOf } from '../../model/row.js';
import type { Problem, Warning } from '../../report/common.js';
import type { Row } from '../../report/gate.js';
import type { MeasuredRun } from '../measure/run.js';
import { compareRow, type Comparison } from './comparison.js';
import { findProblems } from './problems.js';
import { buildRows, rowsInDoubt } from './rows.js';
import { type Tolerance, useTolerance } from './tolerance.js';

export interface Rules {
  config: Config;
  /** How messages refer to the run before, if it is a file. */
  baselineName: string;
}

/** Two runs, row by row. */
export interface Pairing {
  before: Run | undefined;
  after: Omit<MeasuredRun, 'replies'>;
  /** One for each row of `after`, by `rowKeyOf`. */
  comparisons: ReadonlyMap<string, Comparison>;
  /** The rows of `before` that are gone. */
  removed: Entry[];
  /** The rows of `before` that `after` left to another shard, or that `--only` left out. */
  unjudged: Entry[];
}

export interface Verdict extends Pairing {
  problems: Problem[];
  warnings: Warning[];
  /** The keys of the rows that may be broken, or that say less. None of them shows a saving. */
  inDoubt: ReadonlySet<string>;
  tolerance?: Tolerance & { earlier?: number };
  rows: Row[];
}

/** Decides what each difference between two runs means. It reads nothing, and starts nothing. */
export function compare(before: Run | undefined, after: Pairing['after'], rules: Rules): Verdict {
  const pairing = pairRows(before, after);
  const tolerance = useTolerance(rules.config, before, pairing.comparisons);
  const problems = findProblems(pairing, tolerance, rules);
  const cut = [...pairing.comparisons].flatMap(([key, each]) =>
    each.state === 'compared' && each.saysLess ? key : [],
  );
  const inDoubt = new Set([...rowsInDoubt(problems), ...cut]);
  const verdict = { ...pairing, problems, warnings: warnOfFailureTexts(pairing), inDoubt, tolerance };
  return { ...verdict, rows: buildRows(verdict, before, rules.config) };
}

/** The verdict once its changes are blessed: nothing fails, and a cut is a saving. */
export function accept(verdict: Verdict, config: Config): Verdict {
  const accepted = {
    ...verdict,
    problems: [],
    warnings: [],
    inDoubt: new Set<string>(),
    tolerance: undefined,
  };
  return { ...accepted, rows: buildRows(accepted, verdict.before, config) };
}

/** Warns of each exact reply that has begun to read as a failure. The rules know only English, so they decide nothing. */
export function warnOfFailureTexts({ after, comparisons }: Pairing): Warning[] {
  return [...after.rows].flatMap(([key, { kind, id, excerpts }]) => {
    const comparison = comparisons.get(key)!;
    if (comparison.state !== 'compared' || !comparison.readsAsFailure) return [];
    const message = `the reply now reads as a failure, although it has no isError: "${excerpts[0]!.text}"`;
    return { code: 'error-like-reply', kind, id, message };
  });
}

export function pairRows(before: Run | undefined, after: Pairing['after']): Pairing {
  const { rows, offers, selection, tokenizer } = after;
  const comparisons = new Map(
    [...rows].map(([key, row]) => [
      key,
      compareRow(before?.rows.get(key), row, before?.tokenizer === tokenizer),
    ]),
  );
  const isRun = new Set(offers.flatMap(({ scenarios }) => scenarios));
  const scenarios = new Set([
    ...offers.flatMap(({ variant, scenarios: ids }) => ids.map((id) => rowIdOf(id, variant))),
    ...selection.all.map(({ id }) => id).filter((id) => !isRun.has(id)),
  ]);
  const isGone = (entry: Entry) => {
    if (!isAdvertised(entry) && scenarios.has(entry.id)) return false;
    // A tool that appears only during a scenario is judged by the run that completes that scenario.
    if (entry.after === undefined || !scenarios.has(entry.after)) return selection.covers(entry);
    return Boolean(rows.get(rowKeyOf({ kind: 'scenario', id: entry.after }))?.figures);
  };
  const others = [...(before?.rows ?? [])].flatMap(([key, entry]) => (rows.has(key) ? [] : entry));
  return {
    before,
    after,
    comparisons,
    removed: others.filter(isGone),
    unjudged: others.filter((entry) => !isGone(entry)),
  };
}
