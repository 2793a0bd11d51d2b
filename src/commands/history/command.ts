import { baselineName } from '../../engine/baseline/file.js';
import { reportBase } from '../../report/common.js';
import type { Report } from '../../report/report.js';
import type { Context } from '../../support/context.js';
import { type CommonOptions, runCommand } from '../run-command.js';
import { type HistoryOptions, readHistory } from './read.js';

export function history(options: CommonOptions & HistoryOptions, context: Context): Promise<Report> {
  return runCommand('history', options, context, async (invocation) => {
    const project = invocation.project();
    const { history, warnings } = await readHistory(project, options);
    const base = reportBase('history', await invocation.run(), [], warnings);
    return { ...base, ...history, baselineFile: baselineName(project) };
  });
}
