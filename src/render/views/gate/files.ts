import type { GateReport, Row } from '../../../report/gate.js';
import { percentOf, percentText } from '../../../support/numbers.js';
import { type Block, code, type Medium, muted, paragraph } from '../../document.js';
import { numberText } from '../common.js';

/** Line numbers, escapes and JSON can make a read of a file some times longer than the file, but not this many. */
const MOST_TIMES_THE_FILE = 5;

/** Whether the reply takes the place of reading the scenario's files. If not, they are only the call's input. */
export function standsInForFile({ full, returned, baseline }: Row): boolean {
  // A reply that has only just outgrown its file still shows how far.
  return returned !== null && isReadOf(Math.min(returned, baseline ?? Infinity), full);
}

/** Explains the columns `full` and `saved` of a table of `rows`, if it has them, and gives the report's total. */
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
