import type { CorpusReport, CorpusRow, ScenarioTotals } from '../../report/corpus.js';
import { shareText } from '../../report/ratios.js';
import { sum } from '../../support/numbers.js';
import { plural } from '../../support/text.js';
import {
  type Block,
  code,
  type ColumnOf,
  heading,
  list,
  type ListItem,
  type Medium,
  table,
} from '../document.js';
import { deltaText, numberColumn, numberText } from './common.js';
import { listing, netCell, pricedBlocks, savingsView, shareColumn } from './savings.js';

const LARGEST_FILES = 5;

export function corpusView(report: CorpusReport, medium: Medium): Block[] {
  const { summary, economics, rows } = report;
  const priced = [
    heading(['In dollars: ', code(summary.headline)]),
    ...pricedBlocks(summary, { economics, tokenizers: [summary.tokenizer] }, medium),
  ];
  return savingsView(report, medium, {
    result: resultText(summary, medium),
    conditions: ['counted in ', code(summary.tokenizer)],
    body: [
      ...scenarioTable(report.scenarios, medium),
      ...list([...extremes(report, medium), ...caveats(report, medium)]),
      ...(rows.some(({ returned }) => returned !== null) ? priced : []),
      ...stepListing(report.scenarios, medium),
      ...fileListings(report, medium),
    ],
  });
}

function resultText(
  { files, failed, full, returned, ratio }: CorpusReport['summary'],
  medium: Medium,
): string {
  if (files === 0) return 'no file was measured';
  const share = ratio === null ? '' : ` (${shareText(ratio)})`;
  const totals = `${numberText(returned, medium)} tokens returned for ${numberText(full, medium)} read whole${share}`;
  return `${totals}, over ${plural(files, 'file')}${failed > 0 ? `, without ${failed} that failed` : ''}`;
}

function scenarioTable(scenarios: readonly ScenarioTotals[], medium: Medium): Block[] {
  const failed = numberColumn<ScenarioTotals>('failed', medium, (totals) => totals.failed);
  return table(scenarios, [
    { title: 'scenario', cell: ({ id }) => code(id) },
    numberColumn('files', medium, ({ files }) => files),
    ...(scenarios.some((totals) => totals.failed > 0) ? [failed] : []),
    numberColumn('full', medium, ({ files, full }) => (files > 0 ? full : null)),
    numberColumn('returned', medium, ({ files, returned }) => (files > 0 ? returned : null)),
    shareColumn('share', ({ ratio }) => ratio),
    shareColumn('median file', ({ medianRatio }) => medianRatio),
    shareColumn('worst file', ({ worstFile }) => worstFile?.ratio ?? null),
    numberColumn('rounds', medium, ({ rounds }) => rounds),
    { title: 'net', numeric: true, cell: ({ files, net }) => (files > 0 ? netCell(net) : '-') },
  ]);
}

function extremes(
  { summary: { worstFile, worstOverage, headline } }: CorpusReport,
  medium: Medium,
): ListItem[] {
  const items: ListItem[] = [];
  if (worstFile) {
    const share = `, at ${shareText(worstFile.ratio)} of a plain read`;
    items.push({ text: ['Worst file of ', code(headline), ': ', code(worstFile.path), share] });
  }
  if (worstOverage) {
    const { tokens, scenario, path } = worstOverage;
    const overage = `Worst overage against a plain read: ${deltaText(tokens, medium)} tokens, by `;
    items.push({ text: [overage, code(scenario), ' on ', code(path)] });
  }
  return items;
}

function caveats({ summary, rows }: CorpusReport, medium: Medium): ListItem[] {
  const { underThreshold, minLines } = summary;
  const [media, scrubbed] = [sum(rows.map((row) => row.media)), sum(rows.map((row) => row.scrubbed))];
  return [
    underThreshold > 0 && `Left out: ${plural(underThreshold, 'file')} of under ${plural(minLines, 'line')}`,
    media > 0 && `Estimated: ${numberText(media, medium)} tokens of images, from their dimensions`,
    scrubbed !== 0 &&
      `Scrub rules ${scrubbed < 0 ? 'added' : 'removed'} ${numberText(Math.abs(scrubbed), medium)} tokens`,
  ].flatMap((text) => (text ? { text } : []));
}

function stepListing(scenarios: readonly ScenarioTotals[], medium: Medium): Block[] {
  const steps = scenarios
    .filter(({ steps, files }) => steps.length > 1 && files > 0)
    .flatMap(({ id, steps }) => steps.map((step, index) => ({ ...step, id, number: index + 1 })));
  return listing(
    'The total after each step',
    steps,
    [
      { title: 'scenario', cell: ({ id }) => code(id) },
      { title: 'step', cell: ({ number, tool }) => [`${number} `, code(tool)] },
      numberColumn('returned', medium, ({ returned }) => returned),
      shareColumn('share', ({ ratio }) => ratio),
    ],
    medium,
  );
}

function fileListings({ rows, summary, unmeasurable }: CorpusReport, medium: Medium): Block[] {
  const own = rows.filter(({ scenario }) => scenario === summary.headline).sort((a, b) => b.full - a.full);
  const byPath = new Map(own.map((row) => [row.path, row]));
  const short = summary.belowBreakEven.flatMap((path) => byPath.get(path) ?? []);
  const path = { title: 'file', cell: (file: { path: string }) => code(file.path) };
  const columns: ColumnOf<CorpusRow>[] = [
    path,
    numberColumn('lines', medium, ({ lines }) => lines),
    numberColumn('full', medium, ({ full }) => full),
    numberColumn('returned', medium, ({ returned }) => returned),
    numberColumn('saved', medium, ({ saved }) => saved),
    shareColumn('share', ({ ratio }) => ratio),
  ];
  return [
    ...listing('The largest files', medium === 'page' ? own : own.slice(0, LARGEST_FILES), columns, medium),
    ...listing(
      `${short.length} of ${plural(summary.files, 'file')} short of break-even`,
      short,
      columns,
      medium,
    ),
    ...listing(
      `${plural(unmeasurable.length, 'unmeasurable file')}, left out of every total`,
      unmeasurable,
      [path, { title: 'why', cell: ({ reason }) => reason }],
      medium,
    ),
  ];
}
