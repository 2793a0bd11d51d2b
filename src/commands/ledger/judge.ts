import type { LedgerConfig } from '../../config/sections/ledger.js';
import type { Source } from '../../config/source.js';
import { type Problem, runWarning, type Warning } from '../../report/common.js';
import type { LedgerReport } from '../../report/ledger.js';
import { ratioAgainst } from '../../report/ratios.js';
import { plural } from '../../support/text.js';
import type { Tally } from './tally.js';

type Limits = LedgerConfig['limits'];
type Figures = Pick<LedgerReport, 'summary' | 'leaks'>;
type Finding = Pick<Problem, 'code' | 'message' | 'detail'>;

const MOST_PATHS_LISTED = 10;

const JUDGES: Record<keyof Limits, (limit: number, figures: Figures) => Finding | undefined> = {
  maxLeakShare(limit, { summary: { leakShare, leaked, eligible }, leaks }) {
    if (leakShare === null) {
      const cause = 'no read is of a handled kind at or above the threshold. Check extensions and minLines';
      return { code: 'inconclusive', message: `maxLeakShare cannot be judged: ${cause}.` };
    }
    if (leakShare <= limit) return undefined;
    const share = ratioAgainst(leakShare, limit);
    const paths = leaks.flatMap(({ path }) => path ?? []).slice(0, MOST_PATHS_LISTED);
    return {
      code: 'over-limit',
      message: `${leaked} of ${plural(eligible, 'eligible read')} leaked, a share of ${share}, above maxLeakShare ${limit}`,
      detail: paths.join('\n'),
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

/** A limit that has nothing to be held against does not pass. */
export function limitProblems(limits: Limits, figures: Figures, source: Source | undefined): Problem[] {
  return Object.entries(JUDGES).flatMap(([name, judge]) => {
    const limit = limits[name as keyof Limits];
    const finding = typeof limit === 'number' && judge(limit, figures);
    if (!finding) return [];
    const line = source?.lineOf(['ledger', 'limits', name]);
    return { ...finding, kind: null, id: null, file: source?.name, line };
  });
}

/** What could make the figures look better or worse than the use that they record. */
export function doubts({ evidence }: Tally, summary: Figures['summary']): Warning[] {
  const { calls, failed, optimized, unmeasurable } = summary;
  const warnings: Warning[] = [];
  const warn = (code: string, message: string) => warnings.push(runWarning(code, message));
  if (evidence.builtinReads === 0 && optimized > 0) {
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
  if (evidence.emptyReplies > 0)
    warn(
      'empty-reply',
      `${plural(evidence.emptyReplies, 'optimised read')} returned no tokens, which is counted as a saving. If a call failed, give its row \`error: true\`.`,
    );
  if (failed > 0)
    warn(
      'failed-calls',
      `${plural(failed, 'call')} failed. A failure saves nothing, and its round is not priced.`,
    );
  if (evidence.coarseDuplicates > 0) {
    const rows = plural(evidence.coarseDuplicates, 'row');
    warn(
      'coarse-time',
      `${rows} collapsed as duplicates on a ts without seconds. Save the whole time, or add an id.`,
    );
  }
  if (evidence.tokenizers.size > 1)
    warn('mixed-tokenizers', `The totals add up counts in ${[...evidence.tokenizers].sort().join(' and ')}.`);
  return warnings;
}
