import type { Project } from '../../config/project.js';
import { readBaseline } from '../../engine/baseline/file.js';
import { withHarness } from '../../engine/measure/harness.js';
import type { Run } from '../../model/entry.js';
import { reportBase, runWarning, type Warning } from '../../report/common.js';
import type { Report } from '../../report/report.js';
import type { Context } from '../../support/context.js';
import { InputError } from '../../support/errors.js';
import { type CommonOptions, runCommand } from '../run-command.js';
import { inspect, type InspectionOptions, summariseWaste } from './inspect/inspection.js';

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
    const { baseline, warning } = usableBaseline(project);
    const spec = { project, only: ids.length > 0 ? ids : only };
    const { rows, problems, warnings } = await withHarness(spec, (harness) =>
      inspect(harness, baseline, options),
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
function usableBaseline(project: Project): { baseline?: Run; warning?: Warning } {
  try {
    return { baseline: readBaseline(project) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      warning: runWarning('unreadable-baseline', `Nothing is compared with the baseline. ${error.message}`),
    };
  }
}
