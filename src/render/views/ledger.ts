import type { Bucket, LedgerReport, WorstCall } from '../../report/ledger.js';
import { divide, shareText } from '../../report/ratios.js';
import { grouped } from '../../support/numbers.js';
import { plural } from '../../support/text.js';
import type { Block, Line, Medium, Words } from '../document.js';
import { code, muted, paragraph, table } from '../document.js';
import { deltaText, numberText } from './common.js';
import {
  factList,
  fieldColumns,
  listing,
  netCell,
  pricedBlocks,
  savingsView,
  shareColumn,
} from './savings.js';

type Summary = LedgerReport['summary'];

export function ledgerView(report: LedgerReport, medium: Medium): Block[] {
  const { summary, economics, file, table, tokenizers = [] } = report;
  const body = [
    ...bucketTable(report, medium),
    ...ledgerFacts(report, medium),
    ...pricedBlocks({ ...summary, rounds: summary.optimized }, { economics, tokenizers }, medium),
    ...followUpBlocks(summary, medium),
    ...listings(report, medium),
  ];
  return savingsView(report, medium, {
    result: resultText(summary, medium),
    conditions: ['ledger ', code(file), ...(table === undefined ? [] : [', table ', code(table)])],
    body: summary.calls === 0 ? [] : body,
  });
}

function resultText({ calls, optimized, saved, leaked }: Summary, medium: Medium): string {
  if (calls === 0) return 'no row could be read';
  const tokens = numberText(Math.abs(saved), medium);
  const effect = saved < 0 ? `cost ${tokens} tokens more than plain reads` : `saved ${tokens} tokens`;
  return `${plural(optimized, 'optimised read')} ${effect}, and ${grouped(leaked)} leaked`;
}

function bucketTable({ rows, summary, minLines }: LedgerReport, medium: Medium): Block[] {
  const labels: Record<Bucket, string> = {
    optimized: 'optimised by a tool',
    leaked: 'leaked: read whole anyway',
    partial: 'read in part, with no tool',
    underThreshold: `under ${plural(minLines, 'line')}`,
    unhandled: 'of a kind not handled',
    failed: 'failed, in no total',
    unmeasurable: 'unmeasurable, in no total',
  };
  const counted = summary.calls - summary.failed - summary.unmeasurable;
  return table<LedgerReport['rows'][number]>(
    rows.filter(({ id, calls }) => calls > 0 || id === 'optimized' || id === 'leaked'),
    [
      { title: 'reads', cell: ({ id }) => labels[id] },
      ...fieldColumns(medium, 'calls'),
      shareColumn(`of ${grouped(counted)}`, ({ calls, full }) =>
        full === null ? null : divide(calls, counted),
      ),
      ...fieldColumns(medium, 'full', 'returned'),
    ],
  );
}

function ledgerFacts(report: LedgerReport, medium: Medium): Block[] {
  const { summary, rows } = report;
  const { leaked, eligible, leakShare, builtinReads = 0, unmeasurable, unmeasurableTokens } = summary;
  const number = (value?: number | null) => numberText(value ?? 0, medium);
  const fullIn = (bucket: Bucket) => number(rows.find(({ id }) => id === bucket)?.full);
  const size = unmeasurableTokens ? `recorded as ${number(unmeasurableTokens)} tokens` : 'with no count';
  return factList(
    leakShare === null
      ? 'Leaks: no read was of a handled kind at or above the threshold'
      : `Leaks: ${grouped(leaked)} of the ${plural(eligible, 'read')} meant for a tool (${shareText(leakShare)})`,
    `Missed optimisation: ${number(summary.missed)} tokens (${fullIn('leaked')} leaked, ${fullIn('unhandled')} of kinds not handled)`,
    builtinReads > 0 &&
      `All built-in reads: ${number(summary.builtinTokens)} tokens in ${plural(builtinReads, 'read')}, with the partial ones and those under the threshold`,
    overspendFact(report, medium),
    sourceFact(summary),
    unmeasurable > 0 &&
      unmeasurableTokens !== undefined &&
      `Left out as unmeasurable: ${plural(unmeasurable, 'call')}, ${size}`,
    datesFact(summary),
    rowsFact(report),
  );
}

function overspendFact(report: LedgerReport, medium: Medium): Line {
  const { overspend, overspendShare, overspentCalls, worstCall } = report.summary;
  if (!worstCall || overspentCalls === 0) return 'Overspend: no call returned more than a plain read';
  const share = overspendShare ? ` (${shareText(overspendShare)} of what the others saved)` : '';
  const total = `Overspend: ${numberText(overspend, medium)} tokens above a plain read, in ${plural(overspentCalls, 'call')}`;
  return [`${total}${share}; the worst is `, ...worstCallText(worstCall, report, medium)];
}

function worstCallText(call: WorstCall, { table }: LedgerReport, medium: Medium): Words {
  const place = `${table === undefined ? 'ledger line' : 'row'} ${call.line}`;
  return [`${deltaText(call.tokens, medium)} on `, code(call.path), ` (${place})`];
}

function datesFact({ firstDate, lastDate, undated }: Summary): Line | null {
  if (undated === undefined) return null;
  if (!firstDate) return 'Dates: unknown, since no time starts with its year or is a Unix time';
  const range = firstDate === lastDate ? firstDate : `${firstDate} to ${lastDate}`;
  return `Dates: ${range}${undated > 0 ? `, and ${plural(undated, 'call')} of unknown date` : ''}`;
}

function sourceFact({ measuredShare, estimatedShare, unknownShare, unknownSource }: Summary): Line {
  const unknown = `${plural(unknownSource, 'call')} with no token_source`;
  if (measuredShare === null)
    return `Evidence: no call saved any tokens${unknownSource > 0 ? `; ${unknown}` : ''}`;
  return [
    `Evidence: ${shareText(measuredShare)} of the saving is measured`,
    estimatedShare ? `, ${shareText(estimatedShare)} estimated` : '',
    unknownSource > 0 ? `, ${shareText(unknownShare ?? 0)} unknown (${unknown})` : '',
  ];
}

function rowsFact({ summary: { calls, duplicates, badRows, ignored } }: LedgerReport): Line {
  const parts = [
    plural(calls, 'call'),
    `${plural(duplicates, 'duplicate')} collapsed`,
    ...(badRows > 0 ? [`${plural(badRows, 'bad row')} left out`] : []),
    ...(ignored ? [`${plural(ignored, 'row')} left out by ignoreRoutes`] : []),
  ];
  return `Rows: ${parts.join(', ')}`;
}

function followUpBlocks({ followUps, savedOnce, netOnce }: Summary, medium: Medium): Block[] {
  if (followUps === 0) return [];
  return [
    paragraph(
      `${plural(followUps, 'optimised read')} came back to a file just read, where one plain read might have done.`,
      medium === 'terminal' ? '\n' : ' ',
      `With each such file credited once, ${numberText(savedOnce, medium)} tokens are saved: net `,
      netCell(netOnce),
      '.',
    ),
  ];
}

function nameColumn<Field extends string>(field: Field, title: string = field) {
  const cell = (name: string | null) =>
    name ? code(name) : muted(name === null ? '(all others)' : '(none)');
  return { title, cell: (item: Record<Field, string | null>) => cell(item[field]) };
}

function listings(report: LedgerReport, medium: Medium): Block[] {
  const { routes, ignoredRoutes = [], leaks, backlog } = report;
  const sizes = fieldColumns(medium, 'calls', 'full');
  const savings = fieldColumns(medium, 'returned', 'saved', 'overspend');
  return [
    ...listing(medium, 'Saving and overspend by route', routes, nameColumn('route'), ...sizes, ...savings, {
      title: 'worst call',
      cell: ({ worstCall }) => (worstCall ? worstCallText(worstCall, report, medium) : ''),
    }),
    ...listing(medium, 'Ignored routes', ignoredRoutes, nameColumn('route'), ...fieldColumns(medium, 'rows')),
    ...listing(medium, 'Leaked files', leaks, nameColumn('path', 'file'), ...sizes),
    ...listing(medium, 'Coverage backlog: kinds not handled', backlog, nameColumn('extension'), ...sizes),
  ];
}
