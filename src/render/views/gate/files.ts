import type { Row } from '../../../report/gate.js';
import { percentOf, percentText, sum } from '../../../support/numbers.js';
import { plural } from '../../../support/text.js';
import { type Block, code, type Medium, muted, paragraph } from '../../document.js';
import { numberText } from '../common.js';

/** Line numbers, escapes and JSON can make a read of a file some times longer than the file, but not this many. */
const MOST_TIMES_THE_FILE = 5;

/** Whether the reply takes the place of reading the scenario's files. If not, they are only the call's input. */
export function standsInForFile({ full, returned, baseline }: Row): boolean {
  if (!full || returned === null) return false;
  // A reply that has only just outgrown its file still shows how far.
  return Math.min(returned, baseline ?? Infinity) <= full * MOST_TIMES_THE_FILE;
}

/** Explains the columns `full` and `saved`, and gives their total. It is empty if the table of `rows` has neither. */
export function fileNote(rows: readonly Row[], medium: Medium): Block[] {
  const reads = rows.filter(standsInForFile);
  if (reads.length === 0) return [];
  const sound = reads.filter(({ saved }) => saved !== null);
  const [returned, full] = [sum(sound.map((row) => row.returned!)), sum(sound.map((row) => row.full!))];
  const share = percentOf(returned, full);
  const larger = rows.filter((row) => row.full && row.returned !== null).length - reads.length;
  const [gap, tokens] = [medium === 'terminal' ? '\n' : ' ', (value: number) => numberText(value, medium)];
  return [
    paragraph(
      code('full'),
      muted(" is the tokens of reading the scenario's files whole, and "),
      code('saved'),
      muted(' is how many fewer the reply takes.'),
      share === null
        ? ''
        : `${gap}Across scenarios with a file: ${tokens(returned)} returned vs ${tokens(full)} full = ${percentText(share)}.`,
      larger > 0
        ? muted(
            `${gap}Left out: ${plural(larger, 'reply', 'replies')} more than ${MOST_TIMES_THE_FILE} times the size of the files.`,
          )
        : '',
    ),
  ];
}
