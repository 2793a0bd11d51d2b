import { median } from 'simple-statistics';
import type { Project } from '../../config/project.js';
import type { CorpusLimits } from '../../config/sections/corpus.js';
import type { Economics } from '../../config/sections/economics.js';
import type { Problem, Warning } from '../../report/common.js';
import type { CorpusReport, CorpusRow, ScenarioTotals } from '../../report/corpus.js';
import { price } from '../../report/economics.js';
import { divide, ratioAgainst } from '../../report/ratios.js';
import { signed, sum } from '../../support/numbers.js';
import { plural } from '../../support/text.js';
import type { CorpusScenario } from './plan.js';

const MOST_FILES_LISTED = 20;

type LimitFailure = Pick<Problem, 'message' | 'detail'>;
type Judge = (limit: number, totals: ScenarioTotals, rows: MeasuredRow[]) => LimitFailure | undefined;

const JUDGES: Record<keyof CorpusLimits, Judge> = {
  minFiles: (limit, { files }) =>
    files < limit ? { message: `measured ${plural(files, 'file')}, below minFiles ${limit}` } : undefined,

  maxRatio(limit, { ratio, returned, full }) {
    if (ratio === null || ratio <= limit) return undefined;
    const share = ratioAgainst(ratio, limit);
    return {
      message: `returned ${returned} of ${full} tokens, a ratio of ${share}, above maxRatio ${limit}`,
    };
  },

  maxFileRatio: (limit, _totals, rows) =>
    byFile(
      `maxFileRatio ${limit}`,
      rows.filter(({ ratio }) => ratio !== null && ratio > limit).sort((a, b) => b.ratio! - a.ratio!),
      ({ ratio }) => ratioAgainst(ratio!, limit),
    ),

  maxOverFull: (limit, _totals, rows) =>
    byFile(
      `maxOverFull ${limit}`,
      rows.filter(({ saved }) => -saved > limit),
      ({ returned, full }) => signed(returned - full),
    ),
};

/** Describes the files that exceed a limit. `rows` holds those files, with the worst first. */
function byFile(limit: string, rows: MeasuredRow[], figure: (row: MeasuredRow) => string) {
  const describe = (row: MeasuredRow) =>
    `${row.path} returned ${row.returned} against ${row.full} for a plain read (${figure(row)})`;
  const [worst, ...others] = rows.slice(0, MOST_FILES_LISTED).map(describe);
  if (worst === undefined) return undefined;
  const more = others.length > 0 ? `, as did ${plural(rows.length - 1, 'more file')}` : '';
  return { message: `${worst}, above ${limit}${more}`, detail: others.join('\n') || undefined };
}

/** Returns a problem for each limit that a scenario breaks. A limit whose figure is missing is inconclusive. */
export function limitProblems(
  { config, source }: Project,
  limits: CorpusLimits,
  totals: ScenarioTotals,
  rows: readonly CorpusRow[],
): Problem[] {
  const measured = rankMeasured(rows);
  const ownLimits = config.corpus?.scenarios.get(totals.id)?.limits ?? {};
  return Object.entries(JUDGES).flatMap(([name, judge]): Problem[] => {
    const limit = limits[name as keyof CorpusLimits];
    if (typeof limit !== 'number') return [];
    const owner = name in ownLimits ? ['corpus', 'scenarios', totals.id] : ['corpus'];
    const line = source.lineOf([...owner, 'limits', name]);
    const place = { kind: 'scenario', id: totals.id, file: source.name, line };
    const failure = judge(limit, totals, measured);
    if (failure) return [{ code: 'over-limit', ...place, ...failure }];
    const message = `${name} cannot be judged, since no file with any text was measured.`;
    return totals.ratio === null && name !== 'minFiles' ? [{ code: 'inconclusive', ...place, message }] : [];
  });
}

/**
 * Reports non-empty files that got an empty reply. If every reply was empty, that is a problem. If only some
 * were, it is a warning, since an empty reply can be correct.
 */
export function emptyReplies(
  { id, returned }: ScenarioTotals,
  rows: readonly CorpusRow[],
): { problem?: Problem; warning?: Warning } {
  const empty = rows.filter((row) => row.returned === 0 && row.full > 0);
  if (empty.length === 0) return {};
  const place = { kind: 'scenario', id };
  if (returned === 0) {
    const message = 'the reply is empty for every file, which is no saving. Check the tool and its `args`.';
    return { problem: { code: 'expectation', ...place, message } };
  }
  const files = `${plural(empty.length, 'file')}, such as ${empty[0]!.path}`;
  const message = `the reply is empty for ${files}, and is counted as a saving. Add an \`expect\` if that is a fault.`;
  return { warning: { code: 'empty-reply', ...place, message } };
}

export type MeasuredRow = CorpusRow & { returned: number; saved: number };

/** Returns the rows that were measured, with the smallest saving first. */
export function rankMeasured(rows: readonly CorpusRow[]): MeasuredRow[] {
  return rows.filter((row): row is MeasuredRow => row.returned !== null).sort((a, b) => a.saved - b.saved);
}

/** Adds up and prices the rows of one scenario. */
export function addUpScenario(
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
    ratio: divide(returned, full),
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
      return { tool, returned, ratio: divide(returned, full) };
    });
}

export function findWorstOverage(rows: readonly CorpusRow[]): CorpusReport['summary']['worstOverage'] {
  const [worst] = rankMeasured(rows);
  return worst ? { scenario: worst.scenario, path: worst.path, tokens: worst.returned - worst.full } : null;
}
