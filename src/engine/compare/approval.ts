import { kindOf } from '../../model/row.js';
import { type Problem, runProblem } from '../../report/common.js';
import type { Mark, Row } from '../../report/gate.js';
import { plural } from '../../support/text.js';
import { describeMoves, listMoves, rose } from './moves.js';

const MARK_REASONS: [Mark, string][] = [
  ['waived', 'waived'],
  ['removed', 'removed or renamed'],
  ['ceiling', 'now judged by a ceiling alone'],
  ['new-input', 'given a new input'],
  ['emptied', 'its reply is now empty'],
  ['headroom', 'its entry was raised above its reply, which would let a later rise through'],
  ['dropped-client', "a client's figure is no longer gated"],
];

/**
 * Returns a line for each row that needs approval: a figure or ceiling rose against the base, or the row's
 * gate was weakened or removed.
 */
export function needingApproval(rows: readonly Row[]): string[] {
  return rows.flatMap((row) => {
    const reason = reasonFor(row);
    const { tag } = kindOf(row);
    return reason ? `${row.id}${tag ? ` (${tag})` : ''}: ${reason}` : [];
  });
}

function reasonFor(row: Row): string | undefined {
  const { status, marks, delta, ceilingChange } = row;
  if (ceilingChange && rose(ceilingChange))
    return `its ceiling was raised from ${ceilingChange.from} to ${ceilingChange.to} tokens`;
  if (marks.includes('inherited')) return undefined;
  const rises = listMoves(row).filter(rose);
  if (rises.length > 0) return describeMoves(rises, row);
  const marked = MARK_REASONS.find(([mark]) => marks.includes(mark));
  if (marked) return marked[1];
  const isUncompared = status === 'not-comparable' || (status === 'changed' && delta === null);
  return isUncompared ? 'no longer comparable' : undefined;
}

/** If the pull request's labels could not be read, `obstacle` says why. */
export function approvalProblem(label: string, reasons: readonly string[], obstacle?: string): Problem {
  const need = `This pull request needs the label "${label}" for ${plural(reasons.length, 'row')}`;
  const message = obstacle ? `${need}, and its labels could not be read. ${obstacle}` : `${need}.`;
  return runProblem('needs-approval', message, reasons.join('\n'));
}
