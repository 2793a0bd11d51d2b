import type { Economics } from '../../config/sections/economics.js';
import type { LedgerConfig } from '../../config/sections/ledger.js';
import type { Source } from '../../config/source.js';
import type { Problem, ProblemCode, RunInfo, Warning } from '../../report/common.js';
import { listWarnings, reportBase, runProblem, runWarning } from '../../report/common.js';
import type { LedgerReport } from '../../report/ledger.js';
import { ratioAgainst } from '../../report/ratios.js';
import { sum } from '../../support/numbers.js';
import { plural } from '../../support/text.js';
import { readLedger } from './read.js';
import { Tally } from './tally.js';

type Limits = LedgerConfig['limits'];
type Figures = Pick<LedgerReport, 'summary' | 'leaks' | 'routes'>;

const MOST_LISTED = 10;

interface LedgerInput {
  path: string;
  /** The file's name in messages. */
  name: string;
  section: LedgerConfig;
  economics: Economics;
  /** The parsed config file, if any. It is used to find the line number of a limit that is exceeded. */
  source: Source | undefined;
}

/** Reads a ledger, adds it up and judges its limits. */
export async function ledgerReport(run: RunInfo, input: LedgerInput): Promise<LedgerReport> {
  const { path, name, section, economics, source } = input;
  const tally = new Tally(section);
  const read = await readLedger({ ...section, path, name }, (call) => tally.add(call));
  const leftOut = { badRows: read.badRows, ignored: sum([...read.ignored.values()]) };
  const figures = { summary: tally.summary(economics, leftOut), ...tally.lists() };
  const problems = [...read.problems, ...judgeLimits(section.limits, figures, source)];
  const warnings = [...read.warnings, ...findWarnings(tally, figures)];
  return {
    ...reportBase('ledger', run, problems, warnings),
    ...figures,
    ignoredRoutes: [...read.ignored].map(([route, rows]) => ({ route, rows })),
    file: name,
    table: read.table,
    tokenizers: [...tally.tokenizers].sort(),
    minLines: section.minLines,
    economics,
  };
}

/** Returns a problem for each limit that is broken. A limit whose figure is missing is inconclusive. */
function judgeLimits(limits: Limits, { summary, leaks, routes }: Figures, source?: Source): Problem[] {
  const { leakShare, leaked, eligible, overspend, overspendShare, optimized, measuredShare } = summary;
  const { maxLeakShare, maxOverspendShare, minMeasuredShare } = limits;
  const problems: Problem[] = [];
  const fail = (name: keyof Limits, message: string, detail?: string[], code: ProblemCode = 'over-limit') => {
    const place = { file: source?.name, line: source?.lineOf(['ledger', 'limits', name]) };
    problems.push({ ...runProblem(code, message, detail?.slice(0, MOST_LISTED).join('\n')), ...place });
  };
  const cannotJudge = (name: keyof Limits, cause: string) =>
    fail(name, `${name} cannot be judged: ${cause}.`, undefined, 'inconclusive');

  if (typeof maxLeakShare === 'number') {
    const cause = 'no read is of a handled kind at or above the threshold. Check extensions and minLines';
    if (leakShare === null) cannotJudge('maxLeakShare', cause);
    else if (leakShare > maxLeakShare) {
      const message = `${leaked} of ${plural(eligible, 'eligible read')} leaked, a share of ${ratioAgainst(leakShare, maxLeakShare)}, above maxLeakShare ${maxLeakShare}`;
      const paths = leaks.flatMap(({ path }) => path ?? []);
      fail('maxLeakShare', message, paths);
    }
  }
  if (typeof maxOverspendShare === 'number') {
    if (optimized === 0) cannotJudge('maxOverspendShare', 'no read went through a tool');
    else if (overspend > 0 && (overspendShare ?? Infinity) > maxOverspendShare) {
      const against = overspendShare
        ? `that is a share of ${ratioAgainst(overspendShare, maxOverspendShare)} of what the others saved`
        : 'no call saved any';
      const message = `calls returned ${plural(overspend, 'token')} more than plain reads, and ${against}, above maxOverspendShare ${maxOverspendShare}`;
      const worst = routes.filter((route) => route.overspend > 0).sort((a, b) => b.overspend - a.overspend);
      const detail = worst.map((of) => `${of.route ?? 'other routes'}: ${plural(of.overspend, 'token')}`);
      fail('maxOverspendShare', message, detail);
    }
  }
  if (typeof minMeasuredShare === 'number') {
    if (measuredShare === null) cannotJudge('minMeasuredShare', 'no call saved any tokens');
    else if (measuredShare < minMeasuredShare) {
      const message = `a share of ${ratioAgainst(measuredShare, minMeasuredShare)} of the saving rests on measured counts, below minMeasuredShare ${minMeasuredShare}`;
      fail('minMeasuredShare', message);
    }
  }
  return problems;
}

/** Warns of whatever could make the figures look better or worse than the real use. */
function findWarnings(tally: Tally, { summary, routes }: Figures): Warning[] {
  const { calls, failed, optimized, unmeasurable } = summary;
  const { builtinRows, coarseDuplicates, emptyReplies, tokenizers } = tally;
  const emptyRoutes = routes.filter((of) => of.route !== null && of.returned === 0).slice(0, MOST_LISTED);
  const others = emptyReplies.ranked().filter(([name]) => !emptyRoutes.some(({ route }) => route === name));
  const otherEmpty = sum(others.map(([, { calls }]) => calls));
  const routeWarnings = emptyRoutes.map(({ route, calls }) => {
    const message = `The route ${route} returned no tokens in any of its ${plural(calls, 'call')}, yet each is credited with its file and charged a round. If it is not a read, leave it out with \`ledger: { ignoreRoutes: [${JSON.stringify(route)}] }\`.`;
    return runWarning('empty-reply', message);
  });
  const warnings = listWarnings({
    'no-builtin-reads':
      builtinRows === 0 &&
      optimized > 0 &&
      'No row has the route builtin_read, so a leak could not show. Record such reads with `lumen-bench meter --hook`.',
    'nothing-measured':
      unmeasurable > 0 &&
      unmeasurable + failed === calls &&
      'No call has a count, so the totals say nothing. If these were text files, see that `meter` finds them: it takes --root and --path-pointer.',
    'empty-reply':
      otherEmpty > 0 &&
      `${plural(otherEmpty, 'optimised read')} returned no tokens, which is counted as a saving. If a call failed, give its row \`error: true\`.`,
    'failed-calls':
      failed > 0 && `${plural(failed, 'call')} failed. A failure saves nothing, and its round is not priced.`,
    'coarse-time':
      coarseDuplicates > 0 &&
      `${plural(coarseDuplicates, 'row')} collapsed as duplicates on a ts without seconds. Save the whole time, or add an id.`,
    'mixed-tokenizers':
      tokenizers.size > 1 && `The totals add up counts in ${[...tokenizers].sort().join(' and ')}.`,
  });
  return [...routeWarnings, ...warnings];
}
