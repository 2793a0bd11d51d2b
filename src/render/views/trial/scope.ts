import type { TrialReport } from '../../../report/trial.js';
import { plural } from '../../../support/text.js';
import { type Block, paragraph, strong } from '../../document.js';

/** Tells the reader what the trial measured, and what it did not. */
export function scopeBlocks({ plan, summary }: TrialReport): Block[] {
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
