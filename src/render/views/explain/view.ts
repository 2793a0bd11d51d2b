import { isAdvertised } from '../../../model/row.js';
import type { ExplainReport, ExplainRow } from '../../../report/explain.js';
import { groupBy } from '../../../support/collections.js';
import { percentText, sum, toPercent } from '../../../support/numbers.js';
import { plural } from '../../../support/text.js';
import { type Block, code, heading, type Medium, muted, paragraph, section, table } from '../../document.js';
import { barColumn, measuredAt, numberColumn, numberText, omissionNote, rowName } from '../common.js';
import { noticeBlocks } from '../notices.js';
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
  const definitions = [
    ...definitionBlocks(rows, medium),
    ...section('Written another way', alternativeBlocks(unnamed, medium)),
  ];
  if (wasteful.length === 0) return [...definitions, ...byKind];

  const alike = [
    ...groupBy(wasteful, ({ kind, largest, saves }) => JSON.stringify([kind, largest, saves])).values(),
  ];
  const shown = alike
    .slice(0, MOST_ROWS[medium])
    .map((group) => ({ ...group[0]!, others: group.length - 1 }));
  const byRow = [
    heading('Tokens saved without all waste, by row'),
    ...table(shown, [
      { title: 'row', cell: (row) => [rowName(row), row.others > 0 ? ` and ${row.others} alike, each` : ''] },
      ...savingColumns(shown, medium),
      { title: 'largest waste', cell: ({ largest }) => WASTE_WORDS[largest].name },
    ]),
    ...omissionNote(alike.slice(shown.length).flat().length, 'row', ' with less; --format json has them all'),
  ];
  const next = paragraph('To look inside a row, run ', code('lumen-bench explain <id>'), '.');
  return [...definitions, ...(medium === 'terminal' ? [...byRow, ...byKind] : [...byKind, ...byRow]), next];
}

/** A table for each server of what it advertises, the costliest first. */
function definitionBlocks(rows: readonly ExplainRow[], medium: Medium): Block[] {
  const advertised = rows.filter(isAdvertised).sort((a, b) => b.returned - a.returned);
  const byVariant = groupBy(advertised, ({ variant }) => variant ?? '');
  return [...byVariant.keys()]
    .sort()
    .flatMap((variant) => [
      heading(['Definitions by cost', ...(variant ? [' in ', code(variant)] : [])]),
      ...serverBlocks(byVariant.get(variant)!, medium),
    ]);
}

function serverBlocks(rows: readonly ExplainRow[], medium: Medium): Block[] {
  const addUp = (part: 'returned' | 'description' | 'schema', some = rows) =>
    sum(some.map((row) => row[part] ?? 0));
  const total = addUp('returned');
  const part = (name: 'description' | 'schema') =>
    `${name}s ${numberText(addUp(name), medium)} (${percentText(toPercent(addUp(name), total) ?? 0)})`;
  const [shown, others] = [rows.slice(0, MOST_ROWS[medium]), rows.slice(MOST_ROWS[medium])];
  const hasOutputSchema = shown.some(({ outputSchema }) => outputSchema > 0);
  const rest = ` with ${numberText(addUp('returned', others), medium)} tokens; --format json has them all`;
  return [
    ...table<ExplainRow>(shown, [
      { title: 'row', cell: rowName },
      numberColumn('tokens', medium, ({ returned }) => returned),
      barColumn(total, ({ returned }) => returned),
      numberColumn('description', medium, ({ description }) => description ?? null),
      numberColumn('schema', medium, ({ schema }) => schema ?? null),
      hasOutputSchema && numberColumn('outputSchema', medium, (row) => row.outputSchema),
    ]),
    ...omissionNote(others.length, 'cheaper row', rest),
    paragraph(
      `In all ${numberText(total, medium)} tokens: ${part('description')}, ${part('schema')}.`,
      muted(hasOutputSchema ? ' outputSchema is gated on its own, and is not part of tokens.' : ''),
    ),
  ];
}
