import { type Arm, ARMS } from '../../../config/sections/trial.js';
import type { Estimate, Means, TrialFigures, TrialReport } from '../../../report/trial.js';
import { intervalText, roundedOutwards } from '../../../report/trial-helpers.js';
import { dollars, percentText, toPercent } from '../../../support/numbers.js';
import { clip } from '../../../support/text.js';
import type { Block, ColumnOf, Medium, Span } from '../../document.js';
import { code, muted, paragraph, strong, table } from '../../document.js';
import { changePercent, numberCell, numberText } from '../common.js';

interface NamedFigures {
  name: Span;
  figures: TrialFigures;
}

const NO_COMPARISON =
  'These figures say nothing about the tools, since the treatment is not known to have used them.';

export function figureBlocks(report: TrialReport, medium: Medium): Block[] {
  const plot = report.summary.toolFault
    ? [paragraph({ text: NO_COMPARISON, tone: 'warn' })]
    : intervalPlot(report);
  return [...plot, ...reductionTable(report, medium), ...changesTable(report, medium)];
}

/**
 * Lists each task on each model, and then the total. With several tasks and several models, a subtotal for
 * each task and for each model comes before the total.
 */
function namedFigures({ rows, summary }: TrialReport): NamedFigures[] {
  const named = (figures: TrialFigures, name: string) => ({ name: code(clip(name, 200)), figures });
  const isGrid = summary.byTask.length > 1 && summary.byModel.length > 1;
  return [
    ...rows.map((row) => named(row, row.id)),
    ...(isGrid ? summary.byTask.map((task) => named(task, `${task.id}/*`)) : []),
    ...(isGrid ? summary.byModel.map((model) => named(model, `*/${model.id}`)) : []),
    ...(rows.length > 1 ? [{ name: strong('overall'), figures: summary }] : []),
  ];
}

function intervalPlot(report: TrialReport): Block[] {
  const items = namedFigures(report).flatMap(({ name, figures: { pctReduction, interval } }) => {
    if (pctReduction === null) return [];
    const value = Number(pctReduction.toFixed(1));
    return { label: name.text, value, interval: interval && roundedOutwards(interval) };
  });
  if (items.length === 0) return [];
  const bound = report.summary.scope === 'whole' ? report.plan.minReductionPercent : null;
  const caption = `Reduction in tokens${items.some(({ interval }) => interval) ? ', with 95% intervals' : ''}. Above zero, the tools saved tokens.`;
  return [{ type: 'figure', caption, figure: { kind: 'intervals', unit: '%', bound, items } }];
}

function reductionTable(report: TrialReport, medium: Medium): Block[] {
  if (report.summary.pairs === 0) return [];
  const column = (title: string, cell: (figures: TrialFigures) => Span): ColumnOf<NamedFigures> => ({
    title,
    numeric: true,
    cell: ({ figures }) => cell(figures),
  });
  const tokens = (arm: Arm) =>
    column(arm, (figures) => numberCell(figures.tokens && Math.round(figures.tokens[arm]), medium));
  const change = (title: string, key: 'turns' | 'seconds' | 'dollars') =>
    report.summary[key] !== null && column(title, (figures) => changeCell(figures[key]));
  const intervals = column('95% interval', ({ interval }) =>
    interval ? { text: intervalText(interval), sortKey: interval[0] } : muted('-'),
  );
  const reduction = (estimate: Estimate): Span =>
    report.summary.toolFault ? { ...reductionCell(estimate), tone: undefined } : reductionCell(estimate);
  const uncached = column('without cached', ({ withoutCached }) => reduction(withoutCached!));
  return table(namedFigures(report), [
    { title: 'task', cell: ({ name }) => name },
    column('pairs', ({ completedPairs: done, pairs }) => ({ text: `${done}/${pairs}`, sortKey: done })),
    ...ARMS.map(tokens),
    column('reduction', reduction),
    report.summary.scope === 'whole' && intervals,
    report.summary.withoutCached !== undefined && report.runs.some(({ usage }) => usage?.cached) && uncached,
    change('turns', 'turns'),
    change('time', 'seconds'),
    change('cost', 'dollars'),
    column('success', ({ successRate }) => successCell(successRate)),
  ]);
}

type Metric = [name: string, means: Means, show: (value: number) => string];

/** Shows each arm's mean tokens, turns, time and cost per run. */
function changesTable({ summary }: TrialReport, medium: Medium): Block[] {
  if (!summary.tokens) return [];
  const turns: Metric = ['turns', summary.turns, (value) => value.toFixed(1)];
  const metrics: Metric[] = [
    ['tokens', summary.tokens, (value) => numberText(Math.round(value), medium)],
    ...(summary.turns ? [turns] : []),
    ['seconds', summary.seconds, (value) => value.toFixed(1)],
    ['cost (estimated)', summary.dollars, dollars],
  ];
  const mean = (arm: Arm): ColumnOf<Metric> => ({
    title: arm,
    numeric: true,
    cell: ([, means, show]) => (means ? show(means[arm]) : muted('not reported')),
  });
  const blocks = table(metrics, [
    { title: 'mean of a run', cell: ([name]) => name },
    ...ARMS.map(mean),
    { title: 'change', numeric: true, cell: ([, means]) => changeCell(means) },
  ]);
  const { pctReduction = null, interval } = summary.withFailures ?? {};
  if (pctReduction === null) return blocks;
  const charged = `${percentText(pctReduction)}${interval ? ` (${intervalText(interval)})` : ''}`;
  return [
    ...blocks,
    paragraph(`With the treatment's failed runs charged to it, the reduction is ${charged}.`),
  ];
}

/** The cell is coloured only if the interval excludes zero. */
function reductionCell({ pctReduction, interval }: Estimate): Span {
  if (pctReduction === null) return { text: 'not measured', tone: 'warn' };
  const tone = interval && interval[0] > 0 ? 'good' : interval && interval[1] < 0 ? 'bad' : undefined;
  return { text: percentText(pctReduction), tone, sortKey: pctReduction };
}

function changeCell(means: Means): Span {
  const percent = means && toPercent(means.treatment - means.control, means.control);
  if (percent === null) return muted('-');
  return { text: changePercent(percent, means!.treatment - means!.control), sortKey: percent };
}

function successCell(rates: Means): Span {
  if (!rates) return muted('-');
  const percent = (arm: Arm) => `${Math.floor(rates[arm] * 100 + 1e-9)}%`;
  const sortKey = rates.treatment - rates.control;
  return { text: ARMS.map(percent).join(' → '), tone: sortKey < 0 ? 'bad' : undefined, sortKey };
}
