import type { CorpusReport, ScenarioTotals } from '../../report/corpus.js';
import { shareText } from '../../report/ratios.js';
import { sum } from '../../support/numbers.js';
import { plural } from '../../support/text.js';
import { type Block, code, type ColumnOf, heading, type Medium, table } from '../document.js';
import { deltaText, numberColumn, numberText } from './common.js';
import {
  factList,
  fieldColumns,
  listing,
  netCell,
  pricedBlocks,
  savingsView,
  shareColumn,
} from './savings.js';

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
      ...corpusFacts(report, medium),
      ...(rows.some(({ returned }) => returned !== null) ? priced : []),
      ...listings(report, medium),
    ],
  });
}

function resultText(summary: CorpusReport['summary'], medium: Medium): string {
  const { files, failed, full, returned, ratio } = summary;
  if (files === 0) return 'no file was measured';
  const share = ratio === null ? '' : ` (${shareText(ratio)})`;
  const totals = `${numberText(returned, medium)} tokens returned for ${numberText(full, medium)} read whole${share}`;
  return `${totals}, over ${plural(files, 'file')}${failed > 0 ? `, without ${failed} that failed` : ''}`;
}

function scenarioTable(scenarios: readonly ScenarioTotals[], medium: Medium): Block[] {
  return table<ScenarioTotals>(scenarios, [
    { title: 'scenario', cell: ({ id }) => code(id) },
    ...fieldColumns(medium, 'files'),
    ...(scenarios.some((totals) => totals.failed > 0) ? fieldColumns(medium, 'failed') : []),
    numberColumn('full', medium, ({ files, full }) => (files > 0 ? full : null)),
    numberColumn('returned', medium, ({ files, returned }) => (files > 0 ? returned : null)),
    shareColumn('share', ({ ratio }) => ratio),
    shareColumn('median file', ({ medianRatio }) => medianRatio),
    shareColumn('worst file', ({ worstFile }) => worstFile?.ratio ?? null),
    ...fieldColumns(medium, 'rounds'),
    { title: 'net', numeric: true, cell: ({ files, net }) => (files > 0 ? netCell(net) : '-') },
  ]);
}

function corpusFacts({ summary, rows }: CorpusReport, medium: Medium): Block[] {
  const { worstFile, worstOverage, headline, underThreshold, minLines } = summary;
  const [media, scrubbed] = [sum(rows.map((row) => row.media)), sum(rows.map((row) => row.scrubbed))];
  return factList(
    worstFile && [
      'Worst file of ',
      code(headline),
      ': ',
      code(worstFile.path),
      `, at ${shareText(worstFile.ratio)} of a plain read`,
    ],
    worstOverage && [
      `Worst overage against a plain read: ${deltaText(worstOverage.tokens, medium)} tokens, by `,
      code(worstOverage.scenario),
      ' on ',
      code(worstOverage.path),
    ],
    underThreshold > 0 && `Left out: ${plural(underThreshold, 'file')} of under ${plural(minLines, 'line')}`,
    media > 0 && `Estimated: ${numberText(media, medium)} tokens of images, from their dimensions`,
    scrubbed !== 0 &&
      `Scrub rules ${scrubbed < 0 ? 'added' : 'removed'} ${numberText(Math.abs(scrubbed), medium)} tokens`,
  );
}

function listings({ scenarios, rows, summary, unmeasurable }: CorpusReport, medium: Medium): Block[] {
  const steps = scenarios
    .filter(({ steps, files }) => steps.length > 1 && files > 0)
    .flatMap(({ id, steps }) => steps.map((step, index) => ({ ...step, id, number: index + 1 })));
  const own = rows.filter(({ scenario }) => scenario === summary.headline).sort((a, b) => b.full - a.full);
  const byPath = new Map(own.map((row) => [row.path, row]));
  const short = summary.belowBreakEven.flatMap((path) => byPath.get(path) ?? []);
  const path = { title: 'file', cell: (file: { path: string }) => code(file.path) };
  const share = shareColumn<{ ratio: number | null }>('share', ({ ratio }) => ratio);
  const columns = [path, ...fieldColumns(medium, 'lines', 'full', 'returned', 'saved'), share];
  const stepColumns: ColumnOf<(typeof steps)[number]>[] = [
    { title: 'scenario', cell: ({ id }) => code(id) },
    { title: 'step', cell: ({ number, tool }) => [`${number} `, code(tool)] },
    ...fieldColumns(medium, 'returned'),
    share,
  ];
  const largest = medium === 'page' ? own : own.slice(0, LARGEST_FILES);
  const shortOfBreakEven = `${short.length} of ${plural(summary.files, 'file')} short of break-even`;
  const leftOut = `${plural(unmeasurable.length, 'unmeasurable file')}, left out of every total`;
  return [
    ...listing(medium, 'The total after each step', steps, ...stepColumns),
    ...listing(medium, 'The largest files', largest, ...columns),
    ...listing(medium, shortOfBreakEven, short, ...columns),
    ...listing(medium, leftOut, unmeasurable, path, { title: 'why', cell: ({ reason }) => reason }),
  ];
}
