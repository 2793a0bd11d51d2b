import type { GateReport, Row } from '../../../report/gate.js';
import { plural } from '../../../support/text.js';
import type { Block, Medium } from '../../document.js';
import { noticeBlocks } from '../common.js';
import { nextStep } from './next-step.js';
import { rowsTable } from './table.js';
import { conditions, footnotes, totals, verdictLine } from './totals.js';

export function gateView(report: GateReport, medium: Medium): Block[] {
  const notices = noticeBlocks(report, medium);
  const closing = nextStep(report, medium);
  // In a terminal the end is what stays on the screen; elsewhere the top is what gets read.
  if (medium === 'terminal') {
    const figures = [
      ...rowsTable(report.rows, medium),
      ...totals(report, medium),
      ...footnotes(report, medium),
    ];
    return [...figures, ...notices, verdictLine(report, medium), ...closing];
  }
  const opening = [verdictLine(report, medium), ...conditions(report), ...totals(report, medium), ...notices];
  const changed = report.rows.filter(isChanged).sort((a, b) => sizeOfChange(b) - sizeOfChange(a));
  const unchanged = report.rows.filter((row) => !isChanged(row));
  if (medium === 'page')
    return [
      ...opening,
      ...closing,
      ...rowsTable([...changed, ...unchanged], medium),
      ...footnotes(report, medium),
    ];

  const folded: Block[] = unchanged.length
    ? [
        {
          type: 'fold',
          summary: plural(unchanged.length, 'unchanged row'),
          blocks: rowsTable(unchanged, medium),
        },
      ]
    : [];
  return [...opening, ...rowsTable(changed, medium), ...folded, ...footnotes(report, medium), ...closing];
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
