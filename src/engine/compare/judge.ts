import { CLIENT_NAMES } from '../../model/clients.js';
import { COUNTING_RULES } from '../../model/counting.js';
import { isAdvertised, isScenario, kindOf, nameOf, type RowKey, rowKeyOf } from '../../model/row.js';
import { type Problem, runProblem } from '../../report/common.js';
import type { Baseline } from '../baseline/baseline.js';
import { observedEntry } from '../baseline/entry.js';
import type { Measurement } from '../measure/measurement.js';
import { compare } from './comparison.js';
import { coverageProblems } from './coverage.js';
import { definitionsBudgetProblems, limitProblems } from './limits.js';
import { baselineProblems, problemFor } from './problems.js';
import { knownRowKeys, type Results, staleEntries, variantOf } from './results.js';

/** Finds every reason why the results do not pass against the checkout's baseline. */
export function findProblems(
  results: Results,
  baseline: Baseline | undefined,
  baselineName: string,
): Problem[] {
  const { measurements, selection, config } = results;
  const measured = new Set(measurements.map(rowKeyOf));
  const unjudged = unjudgedEntries(results, baseline);
  const unseenTools = unjudged.filter(({ after }) => after !== undefined).map(nameOf);
  const coverage = coverageProblems(results, unseenTools).filter(
    (problem) =>
      measured.has(rowKeyOf(problem)) || (!isScenario(problem) && selection.covers({ id: problem.id! })),
  );
  // `maxDefinitionsTokens` limits the total, so definitions that `--only` skips count at their blessed size.
  const isBudgetJudged = measurements.some((row) => isAdvertised(row) && selection.covers(row));
  const budgeted = isBudgetJudged
    ? [...measurements, ...(baseline?.tokenizer === config.tokenizer ? unjudged : [])]
    : [];
  // A scenario that calls an unknown tool always fails, so its other problems are left out.
  const callsUnknownTool = new Set(coverage.filter(isScenario).map(rowKeyOf));
  const byRow = measurements
    .filter((row) => !callsUnknownTool.has(rowKeyOf(row)))
    .flatMap((row) => rowProblems(row, results, baseline));
  const stale = staleEntries(results, baseline).map((entry) =>
    problemFor(entry, 'stale-baseline', `the baseline has an entry for it, but ${whyStale(entry, config)}`),
  );
  return [
    ...(baseline
      ? wholeRunProblems(results, baseline)
      : [runProblem('missing-baseline', `There is no baseline at ${baselineName}.`)]),
    ...coverage,
    ...definitionsBudgetProblems(budgeted, config.limits),
    ...byRow,
    ...stale,
  ];
}

function whyStale(entry: RowKey, config: Results['config']): string {
  const variant = variantOf(entry, config);
  if (!isScenario(entry) || !config.scenarios.has(nameOf({ ...entry, variant })))
    return `the ${kindOf(entry).source} no longer does`;
  return variant === undefined
    ? 'only variants run it now. Check that the plain server still offers what it calls'
    : `the variant ${variant} no longer runs it. Check its \`scenarios\`, and that it still offers what this one calls`;
}

function rowProblems(row: Measurement, results: Results, baseline: Baseline | undefined): Problem[] {
  const { config, counting, fixtureHashes } = results;
  const own = [...row.problems, ...limitProblems(row, config.limits, COUNTING_RULES[counting])];
  if (!baseline || row.problems.some(({ code }) => code === 'unstable')) return own;

  const comparison = compare(observedEntry(row, baseline.counting), config.tokenizer, baseline);
  const problems = [
    ...own,
    ...baselineProblems(row, comparison, baseline, { ratchet: config.ratchet, fixtureHashes }),
  ];
  const snapshot = results.snapshots.get(rowKeyOf(row));
  if (!snapshot || comparison.state !== 'compared' || row.problems.length > 0) return problems;
  const message = snapshot === 'missing' ? 'has no snapshot yet' : 'differs from its snapshot';
  return [...problems, problemFor(row, 'reply-changed', `the text of the ${kindOf(row).noun} ${message}`)];
}

function wholeRunProblems({ config, measurements }: Results, baseline: Baseline): Problem[] {
  if (baseline.tokenizer !== config.tokenizer) {
    const message = `The baseline was counted in ${baseline.tokenizer} and this run in ${config.tokenizer}, so the deltas are not comparable.`;
    return [runProblem('not-comparable', message)];
  }
  const pairs = measurements.flatMap((row) => {
    const entry = baseline.entries.get(rowKeyOf(row));
    return entry?.figures && row.figures && row.gate === 'exact'
      ? { before: entry.clients ?? {}, after: row.clients }
      : [];
  });
  return CLIENT_NAMES.flatMap((client) => {
    if (pairs.some(({ before, after }) => client in after && !(client in before)))
      return runProblem('missing-baseline', `The baseline has no figures for the client ${client} yet.`);
    if (pairs.some(({ before, after }) => client in before && !(client in after)))
      return runProblem(
        'stale-baseline',
        `The baseline has figures for ${client}, which \`clients\` no longer lists.`,
      );
    return [];
  });
}

/** The entries of definitions that this run leaves to another shard, or that `--only` leaves out. */
function unjudgedEntries(results: Results, baseline: Baseline | undefined) {
  const judged = new Set([...knownRowKeys(results), ...staleEntries(results, baseline).map(rowKeyOf)]);
  return [...(baseline?.entries.values() ?? [])]
    .filter((entry) => isAdvertised(entry) && !judged.has(rowKeyOf(entry)))
    .map((entry) => ({ ...entry, variant: variantOf(entry, results.config) }));
}
