import { realpathSync } from 'node:fs';
import { reportBase, runWarning } from '../../report/common.js';
import type { InitFile, InitRow } from '../../report/init.js';
import type { Report } from '../../report/report.js';
import type { Context } from '../../support/context.js';
import { relativePath } from '../../support/files.js';
import { type CommonOptions, runCommand } from '../run-command.js';
import { ConfigFile } from './config/file.js';
import { Configurer, type DraftOptions } from './configure.js';
import { placeOf } from './place.js';
import { ensureWorkflow } from './workflow/file.js';

export interface InitOptions extends CommonOptions, DraftOptions {
  workflow: boolean;
}

const NO_SCENARIOS =
  'Every tool is waived, so there is nothing to bless yet. Write a scenario, or delete the waiver of a tool that is safe to call and run `lumen-bench init --draft <tool>`.';

export function init(options: InitOptions, context: Context): Promise<Report> {
  return runCommand('init', options, context, async (invocation) => {
    const file = new ConfigFile(options.config, context.cwd);
    const place = await placeOf(file.folder, context.cwd);
    const { text, plan, warnings } = await new Configurer(file, place, options, context).draft();
    const finished = file.extended(text, plan.additions);
    // Nothing is written that the other commands would refuse.
    file.projectOf(finished, context);
    const state = file.saved === undefined ? 'created' : finished === file.saved ? 'kept' : 'updated';
    if (state !== 'kept') file.write(finished);

    const project = invocation.project();
    if (project.config.scenarios.size === 0) warnings.push(runWarning('no-scenarios', NO_SCENARIOS));
    const files: InitFile[] = [{ role: 'config', path: file.name, state }];
    const workflow = options.workflow ? await ensureWorkflow(project, place) : undefined;
    if (workflow) {
      const path = relativePath(realpathSync.native(context.cwd), workflow.path);
      files.push({ role: 'workflow', path, state: workflow.state });
      warnings.push(...workflow.warnings);
    }
    const { rows } = plan;
    const count = (status: InitRow['status']) => rows.filter((row) => row.status === status).length;
    return {
      ...reportBase('init', await invocation.run(), [], warnings),
      rows,
      summary: {
        tools: rows.length,
        drafted: count('drafted'),
        waived: count('waived'),
        covered: count('covered'),
      },
      files,
      toolchains: workflow?.toolchains ?? [],
    };
  });
}
