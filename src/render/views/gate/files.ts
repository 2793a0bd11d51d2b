import type { GateReport, Row } from '../../../report/gate.js';
import { percentOf, percentText } from '../../../support/numbers.js';
import { type Block, code, type Medium, muted, paragraph } from '../../document.js';
import { numberText } from '../common.js';

/** If a reply is more than this many times the size of its files, it is not treated as a read of them. */
const MOST_TIMES_THE_FILE = 5;

/**
 * Whether the reply counts as a substitute for reading the scenario's files, so that comparing their sizes
 * makes sense.
 */
export function standsInForFile({ full, returned, baseline }: Row): boolean {
  // Use the smaller of the reply's old and new sizes, so that a large rise does not hide the `full` and
  // `saved` columns.
  return returned !== null && isReadOf(Math.min(returned, baseline ?? Infinity), full);
}

/** The note that explains a table's `full` and `saved` columns. It also totals the scenarios with a file. */
export function fileNote({ summary }: GateReport, rows: readonly Row[], medium: Medium): Block[] {
  if (!rows.some(standsInForFile)) return [];
  const { returned, full } = summary;
  const tokens = (value: number) => numberText(value, medium);
  const total = isReadOf(returned, full)
    ? `${medium === 'terminal' ? '\n' : ' '}Across scenarios with a file: ${tokens(returned)} returned vs ${tokens(full)} full = ${percentText(percentOf(returned, full)!)}.`
    : '';
  return [
    paragraph(
      code('full'),
      muted(" is the tokens of reading the scenario's files whole, and "),
      code('saved'),
      muted(' is how many fewer the reply takes.'),
      total,
    ),
  ];
}

function isReadOf(returned: number, full: number | null): boolean {
  return full !== null && full > 0 && returned <= full * MOST_TIMES_THE_FILE;
}
