import type { ExplainReport } from '../../../report/explain.js';
import { plural } from '../../../support/text.js';
import { type Block, code, heading, type Medium, muted, paragraph, table } from '../../document.js';
import { rowName } from '../common.js';
import { definitionBlocks } from './definitions-table.js';
import { savingColumns, wasteBlocks } from './waste-table.js';
import { WASTE_WORDS } from './waste-words.js';

const MOST_ROWS: Record<Medium, number> = { terminal: 15, comment: 25, page: 1000 };

/** Ranks the definitions by cost. Then shows the waste twice: by row, and by kind of waste. */
export function rankingBlocks({ rows, summary }: ExplainReport, medium: Medium): Block[] {
  const wasteful = rows.flatMap(({ kind, id, waste, together }) =>
    waste?.[0] && together ? { kind, id, largest: waste[0].code, saves: together } : [],
  );
  const byKind = [
    heading(`Waste over ${plural(rows.length, 'row')}, by kind`),
    ...wasteBlocks(summary, medium),
  ];
  const definitions = definitionBlocks(rows, medium);
  if (wasteful.length === 0) return [...definitions, ...byKind];

  const shown = wasteful.slice(0, MOST_ROWS[medium]);
  const others = wasteful.length - shown.length;
  const byRow = [
    heading('Tokens saved without all waste, by row'),
    ...table(shown, [
      { title: 'row', cell: rowName },
      ...savingColumns(shown, medium),
      { title: 'largest waste', cell: ({ largest }) => WASTE_WORDS[largest].name },
    ]),
    ...(others > 0
      ? [paragraph(muted(`and ${plural(others, 'row')} with less; --format json has them all`))]
      : []),
  ];
  const next = paragraph('To look inside a row, run ', code('lumen-bench explain <id>'), '.');
  return [...definitions, ...(medium === 'terminal' ? [...byRow, ...byKind] : [...byKind, ...byRow]), next];
}
