import type { GateReport, Row } from '../../../report/gate.js';
import { plural } from '../../../support/text.js';
import { type Block, heading, type Medium } from '../../document.js';
import { noticeBlocks } from '../common.js';
import { historySection } from '../history.js';
import { nextStep } from './next-step.js';
import { replySection } from './replies.js';
import { rowsTable } from './table.js';
import { conditions, footnotes, totals, verdictLine } from './totals.js';
import { whyBlocks } from './why.js';

export function gateView(report: GateReport, medium: Medium): Block[] {
  const verdict = verdictLine(report, medium);
  const [figures, notes, why] = [
    totals(report, medium),
    footnotes(report, medium),
    whyBlocks(report, medium),
  ];
  const [notices, closing] = [noticeBlocks(report, medium), nextStep(report, medium)];
  // In a terminal the end is what stays on the screen; elsewhere the top is what gets read.
  if (medium === 'terminal') {
    return [...rowsTable(report.rows, medium), ...figures, ...notes, ...why, ...notices, verdict, ...closing];
  }

  const opening = [verdict, ...conditions(report), ...figures, ...notices];
  const changed = report.rows.filter(isChanged).sort((a, b) => sizeOfChange(b) - sizeOfChange(a));
  const unchanged = report.rows.filter((row) => !isChanged(row));
  if (medium === 'page') {
    const table = [heading('Rows'), ...rowsTable([...changed, ...unchanged], medium), ...notes];
    return [...opening, ...closing, ...table, ...why, ...historySection(report), ...replySection(report)];
  }
  const folded: Block[] = unchanged.length
    ? [
        {
          type: 'fold',
          summary: plural(unchanged.length, 'unchanged row'),
          blocks: rowsTable(unchanged, medium),
        },
      ]
    : [];
  return [...opening, ...rowsTable(changed, medium), ...why, ...folded, ...notes, ...closing];
}

export function isChanged({ status, marks }: Row): boolean {
  return status !== 'unchanged' || marks.length > 0;
}

/** A row that has no figure to show for itself comes first. */
function sizeOfChange({ status, changes, returned, baseline }: Row): number {
  if (status === 'error') return Number.MAX_SAFE_INTEGER;
  if (status === 'new' || status === 'removed') return returned ?? baseline ?? 0;
  return Math.max(0, ...changes.map(({ from, to }) => Math.abs(to - from)));
}
