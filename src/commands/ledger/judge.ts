import type { LedgerConfig } from '../../config/sections/ledger.js';
import type { Source } from '../../config/source.js';
import { type Problem, runWarning, type Warning } from '../../report/common.js';
import type { LedgerReport } from '../../report/ledger.js';
import { ratioAgainst } from '../../report/ratios.js';
import { sum } from '../../support/numbers.js';
import { plural } from '../../support/text.js';
import type { Tally } from './tally.js';
import type { TotalsByName } from './totals.js';

type Limits = LedgerConfig['limits'];
type Figures = Pick<LedgerReport, 'summary' | 'leaks' | 'routes'>;
type LimitFailure = Pick<Problem, 'code' | 'message' | 'detail'>;

const MOST_LISTED = 10;

const JUDGES: Record<keyof Limits, (limit: number, figures: Figures) => LimitFailure | undefined> = {
  maxLeakShare(limit, { summary: { leakShare, leaked, eligible }, leaks }) {
    if (leakShare === null) {
      const cause = 'no read is of a handled kind at or above the threshold. Check extensions and minLines';
      return { code: 'inconclusive', message: `maxLeakShare cannot be judged: ${cause}.` };
    }
    if (leakShare <= limit) return undefined;
    const share = ratioAgainst(leakShare, limit);
    const paths = leaks.flatMap(({ path }) => path ?? []).slice(0, MOST_LISTED);
    return {
      code: 'over-limit',
      message: `${leaked} of ${plural(eligible, 'eligible read')} leaked, a share of ${share}, above maxLeakShare ${limit}`,
      detail: paths.join('\n'),
    };
  },

  maxOverspendShare(limit, { summary: { overspend, overspendShare, optimized }, routes }) {
    if (optimized === 0)
      return {
        code: 'inconclusive',
        message: 'maxOverspendShare cannot be judged: no read went through a tool.',
      };
    const share = overspendShare ?? (overspend > 0 ? Infinity : 0);
    if (share <= limit) return undefined;
    const against =
      share === Infinity
        ? 'no call saved any'
        : `that is a share of ${ratioAgainst(share, limit)} of what the others saved`;
    const worst = routes.filter((route) => route.overspend > 0).sort((a, b) => b.overspend - a.overspend);
    return {
      code: 'over-limit',
      message: `calls returned ${plural(overspend, 'token')} more than plain reads, and ${against}, above maxOverspendShare ${limit}`,
      detail: worst
        .slice(0, MOST_LISTED)
        .map(({ route, overspend }) => `${route ?? 'other routes'}: ${plural(overspend, 'token')}`)
        .join('\n'),
    };
  },

  minMeasuredShare(limit, { summary: { measuredShare } }) {
    if (measuredShare === null)
      return {
        code: 'inconclusive',
        message: 'minMeasuredShare cannot be judged: no call saved any tokens.',
      };
    if (measuredShare >= limit) return undefined;
    const share = ratioAgainst(measuredShare, limit);
    const message = `a share of ${share} of the saving rests on measured counts, below minMeasuredShare ${limit}`;
    return { code: 'over-limit', message };
  },
};

/** Returns a problem for each limit that is broken. A limit whose figure is missing is inconclusive. */
export function limitProblems(limits: Limits, figures: Figures, source: Source | undefined): Problem[] {
  return Object.entries(JUDGES).flatMap(([name, judge]) => {
    const limit = limits[name as keyof Limits];
    const failure = typeof limit === 'number' && judge(limit, figures);
    if (!failure) return [];
    const line = source?.lineOf(['ledger', 'limits', name]);
    return { ...failure, kind: null, id: null, file: source?.name, line };
  });
}

/** Warns of whatever could make the figures look better or worse than the real use. */
export function findWarnings({ warningFacts }: Tally, { summary, routes }: Figures): Warning[] {
  const { calls, failed, optimized, unmeasurable } = summary;
  const warnings: Warning[] = [];
  const warn = (code: string, message: string) => warnings.push(runWarning(code, message));
  if (warningFacts.builtinRows === 0 && optimized > 0) {
    warn(
      'no-builtin-reads',
      'No row has the route builtin_read, so a leak could not show. Record such reads with `lumen-bench meter --hook`.',
    );
  }
  if (unmeasurable > 0 && unmeasurable + failed === calls)
    warn(
      'nothing-measured',
      'No call has a count, so the totals say nothing. If these were text files, see that `meter` finds them: it takes --root and --path-pointer.',
    );
  warnings.push(...emptyReplyWarnings(warningFacts.emptyReplies, routes));
  if (failed > 0)
    warn(
      'failed-calls',
      `${plural(failed, 'call')} failed. A failure saves nothing, and its round is not priced.`,
    );
  if (warningFacts.coarseDuplicates > 0) {
    const rows = plural(warningFacts.coarseDuplicates, 'row');
    warn(
      'coarse-time',
      `${rows} collapsed as duplicates on a ts without seconds. Save the whole time, or add an id.`,
    );
  }
  if (warningFacts.tokenizers.size > 1)
    warn(
      'mixed-tokenizers',
      `The totals add up counts in ${[...warningFacts.tokenizers].sort().join(' and ')}.`,
    );
  return warnings;
}

/** Warns of empty replies. If all of a route's replies are empty, the warning suggests `ignoreRoutes`. */
function emptyReplyWarnings(emptyReplies: TotalsByName, routes: Figures['routes']): Warning[] {
  const emptyRoutes = routes
    .filter(({ route, returned }) => route !== null && returned === 0)
    .slice(0, MOST_LISTED);
  const messages = emptyRoutes.map(
    ({ route, calls }) =>
      `The route ${route} returned no tokens in any of its ${plural(calls, 'call')}, yet each is credited with its file and charged a round. If it is not a read, leave it out with \`ledger: { ignoreRoutes: [${JSON.stringify(route)}] }\`.`,
  );
  const others = emptyReplies.ranked().filter(([name]) => !emptyRoutes.some(({ route }) => route === name));
  const count = sum(others.map(([, { calls }]) => calls));
  if (count > 0)
    messages.push(
      `${plural(count, 'optimised read')} returned no tokens, which is counted as a saving. If a call failed, give its row \`error: true\`.`,
    );
  return messages.map((message) => runWarning('empty-reply', message));
}
