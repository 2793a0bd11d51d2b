import { intervalText } from '../../../report/interval-text.js';
import type { TrialReport } from '../../../report/trial.js';
import { percentText } from '../../../support/numbers.js';
import { plural } from '../../../support/text.js';
import { type Block, code, heading, type Medium, paragraph } from '../../document.js';
import { measuredAt, noticeBlocks } from '../common.js';
import { changesTable, intervalPlot, reductionTable } from './figures.js';
import { dryRunBlocks, failedRuns, runList, runTotals, toolCallTable } from './runs.js';
import { scopeBlocks } from './scope.js';

const NO_COMPARISON =
  'These figures say nothing about the tools, since the treatment is not known to have used them.';

export function trialView(report: TrialReport, medium: Medium): Block[] {
  const verdict: Block = { type: 'verdict', verdict: report.verdict, text: verdictText(report, medium) };
  const label = report.plan.label === null ? [] : [paragraph(code(report.plan.label))];
  const notices = noticeBlocks(report, medium);
  const body =
    report.summary.scope === 'dry-run'
      ? dryRunBlocks(report)
      : [
          ...(report.summary.toolFault
            ? [paragraph({ text: NO_COMPARISON, tone: 'warn' })]
            : intervalPlot(report)),
          ...reductionTable(report, medium),
          ...changesTable(report, medium),
          ...toolCallTable(report, medium),
          ...runTotals(report),
          ...failedRuns(report),
          ...runList(report, medium),
          ...scopeBlocks(report),
        ];
  // The verdict goes last in a terminal, where the last lines stay visible. Elsewhere it goes first.
  if (medium === 'terminal') return [...label, ...body, ...notices, verdict];
  return [
    verdict,
    ...label,
    ...measuredAt(report.run),
    ...notices,
    heading(report.summary.scope === 'dry-run' ? 'Runs' : 'Results'),
    ...body,
  ];
}

function verdictText(report: TrialReport, medium: Medium): string {
  const { verdict, summary, run, pending, problems } = report;
  if (summary.scope === 'dry-run')
    return `dry run: ${plural(pending.length, 'run')} to make; nothing was started or judged`;
  const outcome = { pass: 'passed', fail: 'failed', error: 'could not measure' }[verdict];
  const isUndecided = problems.length > 0 && problems.every((problem) => problem.code === 'inconclusive');
  const inTerminal = isUndecided ? 'inconclusive: ' : '';
  const lead =
    medium === 'terminal' ? inTerminal : `lumen-bench trial ${isUndecided ? 'is inconclusive' : outcome}: `;
  const count = `${summary.finishedRuns} of ${plural(summary.plannedRuns, 'run')}`;
  if (summary.finishedRuns < summary.plannedRuns || report.stops.length > 0)
    return `${lead}stopped after ${count}`;
  if (summary.scope === 'shard')
    return `${lead}shard ${run.shard} made ${count}; the trial is judged once its shards are merged`;
  return lead + resultText(report);
}

function resultText({ summary, plan, runs }: TrialReport): string {
  const { pctReduction, interval, scope, successRate } = summary;
  if (summary.toolFault) return 'the treatment is not known to have used its tools';
  if (pctReduction === null) return 'no pair was completed by both arms';
  const change = (percent: number) => `${percentText(Math.abs(percent))} ${percent < 0 ? 'more' : 'fewer'}`;
  const effect = `${change(pctReduction)} tokens with the tools`;
  const uncached = runs.some(({ usage }) => usage?.cached) ? summary.withoutCached?.pctReduction : undefined;
  const bound =
    plan.minReductionPercent === null ? 'no bound is set' : `the bound is ${plan.minReductionPercent}%`;
  const parts = [
    `${effect}${interval ? ` (95% interval of the reduction: ${intervalText(interval)})` : ''}`,
    ...(typeof uncached === 'number' ? [`${change(uncached)} without cached tokens`] : []),
    ...(successRate && successRate.treatment < successRate.control ? ['fewer tasks completed'] : []),
    scope === 'single' ? 'a single trial, with no interval and no gate' : bound,
  ];
  return parts.join('; ');
}
