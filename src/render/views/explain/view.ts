import { isAdvertised } from '../../../model/row.js';
import type { ExplainReport, ExplainRow } from '../../../report/explain.js';
import { groupBy } from '../../../support/collections.js';
import { sum } from '../../../support/numbers.js';
import { plural } from '../../../support/text.js';
import { type Block, code, heading, type Medium, paragraph, section, table } from '../../document.js';
import { measuredAt, omissionNote, rowName } from '../common.js';
import { noticeBlocks } from '../notices.js';
import { definitionBlocks } from './definitions.js';
import { firstLookBlocks, NOT_FROZEN } from './first-look.js';
import { rowBlocks } from './row.js';
import { alternativeBlocks, savingColumns, WASTE_WORDS, wasteBlocks } from './waste.js';

const MOST_ROWS: Record<Medium, number> = { terminal: 15, comment: 25, page: 1000 };

export function explainView(report: ExplainReport, medium: Medium): Block[] {
  const { ids, rows, verdict, problems, summary } = report;
  const details = () => rows.flatMap((row) => rowBlocks(row, summary.sdk, medium));
  const notices = noticeBlocks(report, medium);
  const unexpected = report.live ? 'not every call succeeded' : 'a reply is not as its scenario expects';
  const outcome = verdict === 'error' ? 'not everything could be measured' : unexpected;
  const text = `${plural(problems.length, 'problem')}: ${outcome}`;
  const failure: Block[] = verdict === 'pass' ? [] : [{ type: 'verdict', verdict, text }];
  if (ids.length === 0 && (report.live ?? report.file !== undefined)) {
    const look = firstLookBlocks(report, medium);
    return medium === 'terminal'
      ? [...look, ...notices, ...failure]
      : [...failure, ...notices, ...look, ...(medium === 'page' ? details() : [])];
  }
  const body = ids.length > 0 ? details() : [...rankingBlocks(report, medium), ...details()];
  const tokenizer = ['counted in ', code(summary.tokenizer), report.live ? `. ${NOT_FROZEN}` : ''];
  return medium === 'terminal'
    ? [...body, paragraph(...tokenizer), ...notices, ...failure]
    : [...failure, ...measuredAt(report.run, tokenizer), ...notices, ...body];
}

/** Ranks the definitions by cost. Then shows the waste twice: by row, and by kind of waste. */
function rankingBlocks({ rows, summary }: ExplainReport, medium: Medium): Block[] {
  const wasteful = rows.flatMap(({ kind, id, waste, together }) =>
    waste?.[0] && together ? { kind, id, largest: waste[0].code, saves: together } : [],
  );
  const byKind = section(`Waste over ${plural(rows.length, 'row')}, by kind`, wasteBlocks(summary, medium));
  const unnamed = rows.filter(({ anatomy }) => !anatomy);
  const alternatives = section('Written another way', alternativeBlocks(unnamed, medium));
  const definitions = [...serverBlocks(rows, medium), ...alternatives];
  if (wasteful.length === 0) return [...definitions, ...byKind];

  const alike = groupBy(wasteful, ({ kind, largest, saves }) => JSON.stringify([kind, largest, saves]));
  const lines = [...alike.values()].map((group) => ({ ...group[0]!, others: group.length - 1 }));
  const shown = lines.slice(0, MOST_ROWS[medium]);
  const omitted = sum(lines.slice(shown.length).map(({ others }) => others + 1));
  const byRow = [
    heading('Tokens saved without all waste, by row'),
    ...table(shown, [
      { title: 'row', cell: (row) => [rowName(row), row.others > 0 ? ` and ${row.others} alike, each` : ''] },
      ...savingColumns(shown, medium),
      { title: 'largest waste', cell: ({ largest }) => WASTE_WORDS[largest].name },
    ]),
    ...omissionNote(omitted, 'row', ' with less; --format json has them all'),
  ];
  const next = paragraph('To look inside a row, run ', code('lumen-bench explain <id>'), '.');
  return [...definitions, ...(medium === 'terminal' ? [...byRow, ...byKind] : [...byKind, ...byRow]), next];
}

function serverBlocks(rows: readonly ExplainRow[], medium: Medium): Block[] {
  const byVariant = groupBy(rows.filter(isAdvertised), ({ variant }) => variant ?? '');
  return [...byVariant.keys()]
    .sort()
    .flatMap((variant) => [
      heading(['Definitions by cost', ...(variant ? [' in ', code(variant)] : [])]),
      ...definitionBlocks(byVariant.get(variant)!, MOST_ROWS[medium], medium),
    ]);
}
