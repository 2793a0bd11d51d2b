import { realpathSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { listWarnings, reportBase } from '../../report/common.js';
import type { InitFile } from '../../report/init.js';
import type { Report } from '../../report/report.js';
import { tally } from '../../support/collections.js';
import type { Context } from '../../support/context.js';
import { relativePath } from '../../support/files.js';
import { ConfigFile } from '../add/config/file.js';
import { namesServer, type ServerFlags } from '../flags/server.js';
import { type CommonOptions, runCommand } from '../run-command.js';
import { addKeys } from './config/skeleton.js';
import { type Choices, decide } from './decide.js';
import { listItems } from './items.js';
import { type Place, placeOf } from './place.js';
import { tryListing } from './server/listing.js';
import { describeServer, startNewServer } from './server/new-server.js';
import { ensureWorkflow } from './workflow/file.js';

export type InitOptions = CommonOptions & ServerFlags & Choices & { workflow: boolean };

export function init(options: InitOptions, given: Context): Promise<Report> {
  return runCommand('init', options, given, async ({ context, ...invocation }) => {
    const file = new ConfigFile(options.config, context.cwd);
    const place = await placeOf(file.folder, context.cwd);
    const hasServer = file.hasContent && file.projectOf(file.saved!, context).config.server !== undefined;
    const started = await (hasServer ? listConfiguredServer : startNewServer)(options, file, place, context);
    const { advertised, tokens, partFault } = started.listing;
    const base = started.keys ? addKeys(file, started.keys) : file.saved!;
    const decided = await decide(file, file.projectOf(base, started.context), listItems(advertised), options);
    const text = file.edited(base, decided.edits);
    // This throws if the new text is no valid config.
    file.projectOf(text, context);
    const state = file.saved === undefined ? 'created' : text === file.saved ? 'kept' : 'updated';
    if (state !== 'kept') await file.write(text);

    const project = invocation.project();
    const workflow = options.workflow ? await ensureWorkflow(project, place) : undefined;
    const files: InitFile[] = [{ role: 'config', path: file.name, state }];
    const here = realpathSync.native(context.cwd);
    if (workflow)
      files.push({ role: 'workflow', path: relativePath(here, workflow.path), state: workflow.state });
    const partly = listWarnings({
      'partly-listed': partFault && `Not all of the server is covered. ${partFault}`,
    });
    const rows = decided.rows.filter(({ kind }) => kind === 'tool');
    const counts = {
      drafted: 0,
      waived: 0,
      covered: 0,
      ...Object.fromEntries(tally(rows.map(({ status }) => status))),
    };
    return {
      ...reportBase(
        'init',
        await invocation.run(),
        [],
        [...started.warnings, ...partly, ...(workflow?.warnings ?? [])],
      ),
      ...{ rows, files, otherRows: decided.rows.filter(({ kind }) => kind !== 'tool') },
      summary: { tools: rows.length, ...counts, definitionTokens: tokens },
      tried: options.try === true,
      secrets: Object.keys(project.config.upstream?.secrets ?? {}),
      toolchains: workflow?.toolchains ?? [],
    };
  });
}

async function listConfiguredServer(options: ServerFlags, file: ConfigFile, place: Place, given: Context) {
  const named = namesServer(options) ? describeServer(options, place, given) : undefined;
  const context = { ...given, env: { ...named?.values, ...given.env } };
  const project = file.projectOf(file.saved!, context);
  const listing = await tryListing(project);
  if ('fault' in listing) throw listing.fault;
  const isIgnored = named
    ? (['command', 'url', 'module'] as const).some(
        (key) => !isDeepStrictEqual(named.section[key], project.config.server![key]),
      )
    : [options.env, options.header, options.build].some(Boolean);
  const message = `${file.name} already has a \`server\`, which was used as it is. Edit it there, or start another config with --config.`;
  return {
    keys: undefined,
    listing,
    context,
    warnings: listWarnings({ 'server-kept': isIgnored && message }),
  };
}
