import { median } from 'simple-statistics';
import type { Economics } from '../../config/sections/economics.js';
import type { CorpusReport, CorpusRow, ScenarioTotals } from '../../report/corpus.js';
import { price } from '../../report/economics.js';
import { ratioOf } from '../../report/ratios.js';
import { sum } from '../../support/numbers.js';
import type { CorpusScenario } from './plan.js';

export type MeasuredRow = CorpusRow & { returned: number; saved: number };

/** Returns the rows that were measured, with the smallest saving first. */
export function rankMeasured(rows: readonly CorpusRow[]): MeasuredRow[] {
  return rows.filter((row): row is MeasuredRow => row.returned !== null).sort((a, b) => a.saved - b.saved);
}

/** Adds up and prices the rows of one scenario. */
export function totalsOf(
  corpusScenario: CorpusScenario,
  rows: readonly CorpusRow[],
  economics: Economics,
): ScenarioTotals {
  const measured = rankMeasured(rows);
  const full = sum(measured.map((row) => row.full));
  const returned = sum(measured.map((row) => row.returned));
  const ratios = measured.flatMap(({ path, ratio }) => (ratio === null ? [] : { path, ratio }));
  const rounds = corpusScenario.rounds * measured.length;
  const priced = price(economics, { saved: full - returned, rounds });
  const breakEvenPerFile =
    corpusScenario.rounds === 0 ? 0 : corpusScenario.rounds * (priced.breakEven ?? Infinity);
  return {
    id: corpusScenario.scenario.id,
    files: measured.length,
    failed: rows.length - measured.length,
    full,
    returned,
    saved: full - returned,
    ratio: ratioOf(returned, full),
    medianRatio: ratios.length > 0 ? median(ratios.map(({ ratio }) => ratio)) : null,
    worstFile: ratios.toSorted((a, b) => b.ratio - a.ratio)[0] ?? null,
    rounds,
    ...priced,
    belowBreakEven: measured.filter(({ saved }) => saved < breakEvenPerFile).map(({ path }) => path),
    steps: runningTotals(corpusScenario, measured, full),
  };
}

function runningTotals({ scenario }: CorpusScenario, rows: readonly MeasuredRow[], full: number) {
  return scenario.steps
    .filter((step) => step.measure)
    .map(({ target: { name: tool } }, index) => {
      const returned = sum(rows.flatMap(({ steps }) => steps.slice(0, index + 1)));
      return { tool, returned, ratio: ratioOf(returned, full) };
    });
}

export function worstOverageOf(rows: readonly CorpusRow[]): CorpusReport['summary']['worstOverage'] {
  const [worst] = rankMeasured(rows);
  return worst ? { scenario: worst.scenario, path: worst.path, tokens: worst.returned - worst.full } : null;
}
