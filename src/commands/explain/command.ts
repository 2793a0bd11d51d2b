import type { Project } from '../../config/project.js';
import type { Baseline } from '../../engine/baseline/baseline.js';
import { readBaseline } from '../../engine/baseline/file.js';
import { Observer } from '../../engine/measure/observer.js';
import { withRunner } from '../../engine/measure/runner.js';
import { select } from '../../engine/measure/selection.js';
import { reportBase, runWarning, type Warning } from '../../report/common.js';
import type { Report } from '../../report/report.js';
import type { Context } from '../../support/context.js';
import { InputError } from '../../support/errors.js';
import { type CommonOptions, runCommand } from '../run-command.js';
import { inspect, type InspectionOptions } from './inspect/inspection.js';
import { summariseWaste } from './inspect/summary.js';

export interface ExplainOptions extends CommonOptions, InspectionOptions {}

export function explain(options: ExplainOptions, context: Context): Promise<Report> {
  return runCommand('explain', options, context, async (invocation) => {
    const { ids, only } = options;
    if (ids.length > 0 && only?.length)
      throw new InputError(
        'Give ids to look inside their replies, or --only to rank the waste, but not both.',
      );
    if (ids.includes(''))
      throw new InputError('An id is empty. Leave it out to rank the waste over all rows.');
    const project = invocation.project();
    const selection = select(project, { only: ids.length > 0 ? ids : only });
    const { baseline, warning } = usableBaseline(project);
    const { rows, problems, warnings } = await withRunner(
      project,
      { counting: baseline?.counting },
      ({ harness }) => inspect(new Observer(harness), selection, baseline, options),
    );
    if (warning && ids.length > 0) warnings.unshift(warning);
    return {
      ...reportBase('explain', await invocation.run(), problems, warnings),
      ids,
      rows,
      summary: summariseWaste(rows, project.config.tokenizer),
    };
  });
}

/** A damaged baseline gives only a warning, because a reply can be explained without it. */
function usableBaseline(project: Project): { baseline?: Baseline; warning?: Warning } {
  try {
    return { baseline: readBaseline(project) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      warning: runWarning('unreadable-baseline', `Nothing is compared with the baseline. ${error.message}`),
    };
  }
}
