import type { Bucket, LedgerReport, WorstCall } from '../../report/ledger.js';
import { ratioOf, shareText } from '../../report/ratios.js';
import { grouped } from '../../support/numbers.js';
import { plural } from '../../support/text.js';
import {
  type Block,
  code,
  type Line,
  list,
  type Medium,
  muted,
  paragraph,
  type Span,
  table,
} from '../document.js';
import { deltaText, numberColumn, numberText } from './common.js';
import { listing, netCell, pricedBlocks, savingsView, shareColumn } from './savings.js';

type Summary = LedgerReport['summary'];

export function ledgerView(report: LedgerReport, medium: Medium): Block[] {
  const { summary, economics, file, table, tokenizers = [] } = report;
  const facts = [
    leakFact(summary),
    missedFact(report, medium),
    builtinFact(summary, medium),
    overspendFact(report, medium),
    sourceFact(summary),
    unmeasurableFact(summary, medium),
    datesFact(summary),
    rowsFact(report),
  ];
  const priced = pricedBlocks({ ...summary, rounds: summary.optimized }, { economics, tokenizers }, medium);
  return savingsView(report, medium, {
    result: resultText(summary, medium),
    conditions: ['ledger ', code(file), ...(table === undefined ? [] : [', table ', code(table)])],
    body:
      summary.calls === 0
        ? []
        : [
            ...bucketTable(report, medium),
            ...list(facts.flatMap((text) => (text ? { text } : []))),
            ...priced,
            ...followUpBlocks(summary, medium),
            ...listings(report, medium),
          ],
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
  return table(
    rows.filter(({ id, calls }) => calls > 0 || id === 'optimized' || id === 'leaked'),
    [
      { title: 'reads', cell: ({ id }) => labels[id] },
      numberColumn('calls', medium, ({ calls }) => calls),
      shareColumn(`of ${grouped(counted)}`, ({ calls, full }) =>
        full === null ? null : ratioOf(calls, counted),
      ),
      numberColumn('full', medium, ({ full }) => full),
      numberColumn('returned', medium, ({ returned }) => returned),
    ],
  );
}

function leakFact({ leaked, eligible, leakShare }: Summary): Line {
  if (leakShare === null) return 'Leaks: no read was of a handled kind at or above the threshold';
  return `Leaks: ${grouped(leaked)} of the ${plural(eligible, 'read')} meant for a tool (${shareText(leakShare)})`;
}

function missedFact({ summary, rows }: LedgerReport, medium: Medium): Line {
  const tokensOf = (bucket: Bucket) => numberText(rows.find(({ id }) => id === bucket)?.full ?? 0, medium);
  const parts = `${tokensOf('leaked')} leaked, ${tokensOf('unhandled')} of kinds not handled`;
  return `Missed optimisation: ${numberText(summary.missed, medium)} tokens (${parts})`;
}

function builtinFact({ builtinReads, builtinTokens = 0 }: Summary, medium: Medium): Line | undefined {
  if (!builtinReads) return undefined;
  const cost = `${numberText(builtinTokens, medium)} tokens in ${plural(builtinReads, 'read')}`;
  return `All built-in reads: ${cost}, with the partial ones and those under the threshold`;
}

function overspendFact(report: LedgerReport, medium: Medium): Line {
  const { overspend, overspendShare, overspentCalls, worstCall } = report.summary;
  if (!worstCall || overspentCalls === 0) return 'Overspend: no call returned more than a plain read';
  const share = overspendShare ? ` (${shareText(overspendShare)} of what the others saved)` : '';
  const total = `Overspend: ${numberText(overspend, medium)} tokens above a plain read, in ${plural(overspentCalls, 'call')}`;
  return [`${total}${share}; the worst is `, ...worstCallText(worstCall, report, medium)];
}

function worstCallText(call: WorstCall, { table }: LedgerReport, medium: Medium): (string | Span)[] {
  const place = `${table === undefined ? 'ledger line' : 'row'} ${call.line}`;
  return [`${deltaText(call.tokens, medium)} on `, code(call.path), ` (${place})`];
}

function unmeasurableFact({ unmeasurable, unmeasurableTokens }: Summary, medium: Medium): Line | undefined {
  if (unmeasurable === 0 || unmeasurableTokens === undefined) return undefined;
  const size =
    unmeasurableTokens > 0 ? `recorded as ${numberText(unmeasurableTokens, medium)} tokens` : 'with no count';
  return `Left out as unmeasurable: ${plural(unmeasurable, 'call')}, ${size}`;
}

function datesFact({ firstDate, lastDate, undated }: Summary): Line | undefined {
  if (undated === undefined) return undefined;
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

function nameCell(name: string | null): Span {
  return name ? code(name) : muted(name === null ? '(all others)' : '(none)');
}

function listings(report: LedgerReport, medium: Medium): Block[] {
  const { routes, ignoredRoutes = [], leaks, backlog } = report;
  const sizes = [
    numberColumn<{ calls: number }>('calls', medium, ({ calls }) => calls),
    numberColumn<{ full: number }>('full', medium, ({ full }) => full),
  ];
  return [
    ...listing(
      'Saving and overspend by route',
      routes,
      [
        { title: 'route', cell: ({ route }) => nameCell(route) },
        ...sizes,
        numberColumn('returned', medium, ({ returned }) => returned),
        numberColumn('saved', medium, ({ saved }) => saved),
        numberColumn('overspend', medium, ({ overspend }) => overspend),
        {
          title: 'worst call',
          cell: ({ worstCall }) => (worstCall ? worstCallText(worstCall, report, medium) : ''),
        },
      ],
      medium,
    ),
    ...listing(
      'Ignored routes',
      ignoredRoutes,
      [
        { title: 'route', cell: ({ route }) => nameCell(route) },
        numberColumn('rows', medium, ({ rows }) => rows),
      ],
      medium,
    ),
    ...listing(
      'Leaked files',
      leaks,
      [{ title: 'file', cell: ({ path }) => nameCell(path) }, ...sizes],
      medium,
    ),
    ...listing(
      'Coverage backlog: kinds not handled',
      backlog,
      [{ title: 'extension', cell: ({ extension }) => nameCell(extension) }, ...sizes],
      medium,
    ),
  ];
}
