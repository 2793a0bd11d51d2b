import { rowKeyOf } from '../../../model/row.js';
import type { GateReport } from '../../../report/gate.js';
import { plural } from '../../../support/text.js';
import { type Block, code, heading, muted, paragraph } from '../../document.js';
import { rowName } from '../common.js';
import { passageBlocks } from '../explain/parts.js';

/** The section of the gate's HTML page that shows the replies, as many as the report holds. */
export function replySection({ rows, replies = [] }: GateReport): Block[] {
  const passagesByRow = new Map(replies.map((reply) => [rowKeyOf(reply), reply.passages]));
  const measured = rows.filter(({ returned }) => returned !== null);
  const folds = measured.flatMap((row): Block[] => {
    const passages = passagesByRow.get(rowKeyOf(row));
    if (!passages) return [];
    const blocks = passages.length > 0 ? passageBlocks(passages) : [paragraph(muted('It holds no text.'))];
    const cost = muted(` · ${row.media ? '~' : ''}${plural(row.returned!, 'token')}`);
    return [{ type: 'fold', summary: [rowName(row), cost], blocks }];
  });
  if (folds.length === 0) return [];
  const leftOut = measured.length - folds.length;
  const more = [
    `Left out to keep the page small: ${plural(leftOut, 'row')}. Choose rows with `,
    code('--only'),
    '.',
  ];
  return [heading('Replies'), ...folds, ...(leftOut > 0 ? [paragraph(...more)] : [])];
}
