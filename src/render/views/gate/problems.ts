import { rowKeyOf } from '../../../model/row.js';
import type { Problem, ProblemCode } from '../../../report/common.js';
import type { GateReport, Status } from '../../../report/gate.js';
import { type Block, code, type Medium, paragraph, strong } from '../../document.js';
import { noticeList } from '../notices.js';

/** Maps a problem to the status that says the same thing in the table of rows. */
const SHOWN_BY: Partial<Record<ProblemCode, Status>> = {
  regression: 'regressed',
  'unblessed-improvement': 'improved',
  'missing-baseline': 'new',
  'stale-baseline': 'removed',
};

/**
 * The problems to list. A PR comment or a page omits those that its table or headline already shows. A
 * terminal keeps them, because its table has no column for the baseline and may have scrolled away.
 */
export function selectProblems({ problems: all, rows }: GateReport, medium: Medium): Problem[] {
  const problems = withoutImplied(all);
  if (medium === 'terminal') return problems;
  // A blessed row's problem is always listed, because the table does not show it: the table compares that row
  // with the base branch's baseline, while the problem compares it with the checkout's.
  const unblessed = rows.filter(({ marks }) => !marks.includes('blessed'));
  const statuses = new Map(unblessed.map((row) => [rowKeyOf(row), row.status]));
  const isAllNew = rows.length > 0 && !rows.some(({ baseline }) => baseline !== null);
  const isShown = (problem: Problem) =>
    problem.id === null
      ? problem.code === 'missing-baseline' && isAllNew
      : problem.code in SHOWN_BY && SHOWN_BY[problem.code] === statuses.get(rowKeyOf(problem));
  return problems.filter((problem) => problem.inherited !== undefined || !isShown(problem));
}

/** Drops `reply-changed` from rows that have another problem, since it adds nothing there. */
function withoutImplied(problems: readonly Problem[]): Problem[] {
  const failing = new Set(problems.filter((problem) => problem.code !== 'reply-changed').map(rowKeyOf));
  return problems.filter(
    (problem) => problem.code !== 'reply-changed' || problem.id === null || !failing.has(rowKeyOf(problem)),
  );
}

/** Lists the problems that this change caused, and then those inherited from the base branch. */
export function problemBlocks({ base }: GateReport, listed: readonly Problem[], medium: Medium): Block[] {
  const branch = code(base?.ref ?? 'the base');
  const leads = {
    measured: [strong('Inherited:'), ' this also fails on ', branch, ', without this change.'],
    likely: [
      strong('Probably inherited'),
      ' from ',
      branch,
      ', since this change touches only documentation.',
    ],
  };
  return ([undefined, 'measured', 'likely'] as const).flatMap((inherited) => {
    const problems = listed.filter((problem) => problem.inherited === inherited);
    const lead = inherited && problems.length > 0 ? [paragraph(...leads[inherited])] : [];
    return [...lead, ...noticeList(problems, 'bad', medium)];
  });
}
