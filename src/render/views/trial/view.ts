import type { TrialReport } from '../../../report/trial.js';
import { intervalText } from '../../../report/trial-helpers.js';
import { percentText } from '../../../support/numbers.js';
import { plural } from '../../../support/text.js';
import { type Block, code, heading, type Medium, paragraph, strong } from '../../document.js';
import { measuredAt } from '../common.js';
import { noticeBlocks } from '../notices.js';
import { figureBlocks } from './figures.js';
import { dryRunBlocks, runBlocks } from './runs.js';

export function trialView(report: TrialReport, medium: Medium): Block[] {
  const verdict: Block = { type: 'verdict', verdict: report.verdict, text: verdictText(report, medium) };
  const label = report.plan.label === null ? [] : [paragraph(code(report.plan.label))];
  const notices = noticeBlocks(report, medium);
  const isDryRun = report.summary.scope === 'dry-run';
  const body = isDryRun
    ? dryRunBlocks(report)
    : [...figureBlocks(report, medium), ...runBlocks(report, medium), ...scopeBlocks(report)];
  // The verdict goes last in a terminal, where the last lines stay visible. Elsewhere it goes first.
  if (medium === 'terminal') return [...label, ...body, ...notices, verdict];
  const title = heading(isDryRun ? 'Runs' : 'Results');
  return [verdict, ...label, ...measuredAt(report.run), ...notices, title, ...body];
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

/** Tells the reader what the trial measured, and what it did not. */
function scopeBlocks({ plan, summary }: TrialReport): Block[] {
  if (summary.completedPairs === 0) return [];
  const models = summary.byModel.length > 0 ? ` on ${plural(summary.byModel.length, 'model')}` : '';
  const design = `${plural(summary.byTask.length, 'task')}${models}, ${plural(plan.repeat, 'repeat')} planned`;
  const measured =
    ` the tokens that the agent reported (input, cached input once, and output) for ${design}, in the pairs that ` +
    'both arms completed. Control and treatment are means of a run; turns, time and cost are changes, and are not judged.';
  const unmeasured = [
    'other tasks, models or days',
    summary.interval ? 'any doubt but the noise between repeats' : 'the noise between repeats',
    'the quality of the work beyond what verify checks',
    'your bill, since a cached token counts as much as any other and costs are estimates',
  ];
  return [
    paragraph(strong('Measured:'), measured),
    paragraph(strong('Not measured:'), ` ${unmeasured.join('; ')}.`),
  ];
}
