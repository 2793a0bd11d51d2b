import { rowKeyOf } from '../../../model/row.js';
import type { Problem, ProblemCode } from '../../../report/common.js';
import type { GateReport, Status } from '../../../report/gate.js';
import { type Block, code, type Medium, paragraph, strong } from '../../document.js';
import { noticeList } from '../notices.js';

/** The table already shows each of these problems if the row has the given status. */
const SHOWN_BY: Partial<Record<ProblemCode, Status>> = {
  regression: 'regressed',
  'unblessed-improvement': 'improved',
  'missing-baseline': 'new',
  'stale-baseline': 'removed',
};

/**
 * The problems to list. A comment or a page omits those that its table or headline already shows. A terminal lists
 * them too, because its table has no column for the baseline and may have scrolled away.
 */
export function listedProblems({ problems: all, rows }: GateReport, medium: Medium): Problem[] {
  const problems = withoutImplied(all);
  if (medium === 'terminal') return problems;
  // Always list a blessed row's problem. The problem compares the row with the checkout's entry, while the
  // table compares it with the base's.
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

/** Lists the change's own problems first, and then the inherited ones. */
export function problemBlocks({ base }: GateReport, listed: readonly Problem[], medium: Medium): Block[] {
  const branch = code(base?.ref ?? 'the base');
  const section = (inherited: Problem['inherited'], ...lead: Block[]) => {
    const problems = listed.filter((problem) => problem.inherited === inherited);
    return problems.length > 0 ? [...lead, ...noticeList(problems, 'bad', medium)] : [];
  };
  return [
    ...section(undefined),
    ...section(
      'measured',
      paragraph(strong('Inherited:'), ' this also fails on ', branch, ', without this change.'),
    ),
    ...section(
      'likely',
      paragraph(
        strong('Probably inherited'),
        ' from ',
        branch,
        ', since this change touches only documentation.',
      ),
    ),
  ];
}
