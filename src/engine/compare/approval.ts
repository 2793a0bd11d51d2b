import { type Problem, runProblem } from '../../report/common.js';
import type { Mark, Row } from '../../report/gate.js';
import { plural } from '../../support/text.js';
import { rose } from './comparison.js';
import { describeChanges } from './problems.js';

const MARK_REASONS: [Mark, string][] = [
  ['waived', 'waived'],
  ['removed', 'removed or renamed'],
  ['ceiling', 'now judged by a ceiling alone'],
  ['new-input', 'given a new input'],
  ['headroom', 'its entry was raised above its reply, which would let a later rise through'],
];

/** One line for each row, compared with the base, that raises a figure or takes one out of comparison. */
export function needingApproval(rows: readonly Row[]): string[] {
  return rows.flatMap((row) => {
    const reason = reasonFor(row);
    return reason ? `${row.id}${row.kind === 'scenario' ? '' : ` (${row.kind})`}: ${reason}` : [];
  });
}

function reasonFor({ kind, status, changes, marks, delta }: Row): string | undefined {
  if (changes.some(rose)) return describeChanges(changes.filter(rose), kind);
  const marked = MARK_REASONS.find(([mark]) => marks.includes(mark));
  if (marked) return marked[1];
  const isUncompared = status === 'not-comparable' || (status === 'changed' && delta === null);
  return isUncompared ? 'no longer comparable' : undefined;
}

/** `obstacle` says why the labels are unknown, where they are. */
export function approvalProblem(label: string, reasons: readonly string[], obstacle?: string): Problem {
  const need = `This pull request needs the label "${label}" for ${plural(reasons.length, 'row')}`;
  const message = obstacle ? `${need}, and its labels could not be read. ${obstacle}` : `${need}.`;
  return runProblem('needs-approval', message, reasons.join('\n'));
}
