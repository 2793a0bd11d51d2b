import { realpathSync } from 'node:fs';
import type { Target } from '../../model/definition.js';
import { reportBase, runWarning } from '../../report/common.js';
import type { InitFile, InitRow } from '../../report/init.js';
import type { Report } from '../../report/report.js';
import type { Context } from '../../support/context.js';
import { relativePath } from '../../support/files.js';
import { type CommonOptions, runCommand } from '../run-command.js';
import { ConfigFile } from './config/file.js';
import { configure, type Configured, type DraftOptions } from './configure.js';
import type { Item } from './draft/items.js';
import { placeOf } from './place.js';
import { ensureWorkflow } from './workflow/file.js';

export interface InitOptions extends CommonOptions, DraftOptions {
  workflow: boolean;
}

const NO_SCENARIOS = 'No scenario is switched on, so only the definitions are gated, and no reply.';

export function init(options: InitOptions, context: Context): Promise<Report> {
  return runCommand('init', options, context, async (invocation) => {
    const file = new ConfigFile(options.config, context.cwd);
    const place = await placeOf(file.folder, context.cwd);
    const configured = await configure(file, place, options, context);
    const { text, warnings } = configured;
    // Validate the new text before writing it: `projectOf` throws if it is not a valid config.
    file.projectOf(text, context);
    const state = file.saved === undefined ? 'created' : text === file.saved ? 'kept' : 'updated';
    if (state !== 'kept') await file.write(text);

    const project = invocation.project();
    if (project.config.scenarios.size === 0) warnings.push(runWarning('no-scenarios', NO_SCENARIOS));
    const files: InitFile[] = [{ role: 'config', path: file.name, state }];
    const workflow = options.workflow ? await ensureWorkflow(project, place) : undefined;
    if (workflow) {
      const path = relativePath(realpathSync.native(context.cwd), workflow.path);
      files.push({ role: 'workflow', path, state: workflow.state });
      warnings.push(...workflow.warnings);
    }
    const rowsOf = (...kinds: Target['kind'][]) =>
      configured.items
        .filter(({ target }) => kinds.includes(target.kind))
        .map((item) => rowOf(item, configured));
    const rows = rowsOf('tool');
    const count = (status: InitRow['status']) => rows.filter((row) => row.status === status).length;
    return {
      ...reportBase('init', await invocation.run(), [], warnings),
      rows,
      otherRows: rowsOf('prompt', 'resource'),
      summary: {
        tools: rows.length,
        drafted: count('drafted'),
        waived: count('waived'),
        covered: count('covered'),
      },
      tried: configured.wasTried,
      secrets: Object.keys(project.config.upstream?.secrets ?? {}),
      files,
      toolchains: workflow?.toolchains ?? [],
    };
  });
}

function rowOf(item: Item, { decisions, ids }: Configured): InitRow {
  const decision = decisions.find((other) => other.item === item);
  const { reason, guesses = [], reply, needsRecording = false, changesState = false } = decision ?? {};
  const isOn = reason === undefined;
  return {
    id: item.target.name,
    kind: item.target.kind,
    status: !decision ? 'covered' : isOn ? 'drafted' : 'waived',
    scenario: (isOn && ids.get(item)) || null,
    reason: reason ?? null,
    guesses,
    changesState,
    draft: isOn ? undefined : ids.get(item),
    needsRecording,
    reply,
  };
}
