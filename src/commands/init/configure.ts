import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Project } from '../../config/project.js';
import { withRunner } from '../../engine/measure/runner.js';
import type { Definition } from '../../model/definition.js';
import { runWarning, type Warning } from '../../report/common.js';
import type { Context } from '../../support/context.js';
import { InputError, ServerFault } from '../../support/errors.js';
import { idMatcher } from '../../support/id-matcher.js';
import { suggestion } from '../../support/text.js';
import type { ConfigFile } from './config/file.js';
import { type Plan, planFor } from './draft/plan.js';
import { knownServer } from './known-servers.js';
import type { Place } from './place.js';
import { buildFor, entryOf } from './server/build.js';
import { namedServer, namesServer, type ServerFlags } from './server/named.js';
import { withPortablePaths } from './server/portable.js';
import { withoutSecrets } from './server/secrets.js';
import { compact, type ServerSection } from './server/section.js';
import { servingFixtures } from './server/served-folders.js';
import { serverWarnings } from './server/warnings.js';

export interface DraftOptions extends ServerFlags {
  draft?: string[];
}

/** A config that has its server, and what is still to be added to it. */
interface Draft {
  text: string;
  plan: Plan;
  warnings: Warning[];
}

/** Works out the config, from the server's list of tools. It calls no tool and writes no file. */
export class Configurer {
  constructor(
    private readonly file: ConfigFile,
    private readonly place: Place,
    private readonly options: DraftOptions,
    private readonly context: Context,
  ) {}

  draft(): Promise<Draft> {
    const { file, context } = this;
    const existing = file.hasContent ? file.projectOf(file.saved!, context) : undefined;
    return existing?.config.server ? this.extend(existing) : this.start();
  }

  private async start(): Promise<Draft> {
    const { file, place } = this;
    const { section, values } = this.named();
    const context = { ...this.context, env: { ...this.context.env, ...values } };
    const projectWith = (server: ServerSection) => file.projectOf(file.withServer(compact(server)), context);
    const build = section.build ?? buildFor(section, place);
    // A build that we only inferred is not run while there is something to list the tools of.
    const project = projectWith(
      existsSync(join(place.folder, entryOf(section))) ? section : { ...section, build },
    );
    const tools = await listTools(project);
    const plan = await this.planFor(project, tools);

    let { command } = section;
    const warnings: Warning[] = [];
    const serving = this.commandServingFixtures(section, tools, plan);
    if (!isDeepStrictEqual(serving, command)) {
      const starts = await canStart(projectWith({ ...section, command: serving, build: undefined }));
      if (starts) command = serving;
      const message = starts
        ? 'In the config, the server is given the folder of the fixtures to serve, so that the drafted calls can reach them.'
        : 'The server does not start on the folder of the fixtures. If it refuses their paths, set `fixtureDir` to a folder that it serves.';
      warnings.push(runWarning('served-folder', message));
    }
    const server = compact({
      ...section,
      command,
      env: { ...section.env, ...(command && knownServer(tools)?.env) },
      build,
    });
    warnings.push(
      ...serverWarnings(server, place, Object.keys(values)),
      ...stateWarnings(server, tools, plan),
    );
    return { text: file.withServer(server), plan, warnings };
  }

  private async extend(existing: Project): Promise<Draft> {
    const { file, options } = this;
    const named = namesServer(options) ? this.named() : undefined;
    const project = file.projectOf(file.saved!, {
      ...this.context,
      env: { ...named?.values, ...this.context.env },
    });
    const tools = await listTools(project);
    const plan = await this.planFor(project, tools);
    const { command, url, module } = existing.config.server!;
    const isSame = ({ section }: { section: ServerSection }) =>
      [section.command, this.commandServingFixtures(section, tools, plan)].some((words) =>
        isDeepStrictEqual([words, section.url, section.module], [command, url, module]),
      );
    const isIgnored = named ? !isSame(named) : [options.env, options.header, options.build].some(Boolean);
    const message = `${file.name} already has a \`server\`, which was used as it is. Edit it there, or start another config with --config.`;
    const warnings = [
      ...(isIgnored ? [runWarning('server-kept', message)] : []),
      ...stateWarnings(existing.config.server!, tools, plan),
    ];
    return { text: file.saved!, plan, warnings };
  }

  private named(): ReturnType<typeof withoutSecrets> {
    const { options, place, context } = this;
    const named = namedServer(options, context.cwd, [place.folder, context.cwd, place.root]);
    return withoutSecrets(withPortablePaths(named, place, context.env), context.env);
  }

  private commandServingFixtures(
    { command }: ServerSection,
    tools: Definition[],
    plan: Plan,
  ): string[] | undefined {
    if (!command || !plan.takesPaths) return command;
    return servingFixtures(command, this.place.folder, knownServer(tools)?.needsFolder ?? false);
  }

  private async planFor(project: Project, tools: Definition[]): Promise<Plan> {
    const { draft = [] } = this.options;
    const names = tools.map(({ name }) => name);
    for (const glob of draft) {
      const matching = glob ? names.filter(await idMatcher([glob])) : [];
      if (matching.length === 0)
        throw new InputError(`--draft ${glob} matches no tool. ${suggestion(glob, names)}`);
      if (matching.every((name) => project.config.waive.has(name)))
        throw new InputError(
          `--draft ${glob}: ${this.file.name} waives it, and init removes nothing. Delete the waiver first.`,
        );
    }
    return planFor(project, tools, draft.length > 0 ? await idMatcher(draft) : () => false);
  }
}

/** Where a server is known to store what it is given, and `init` could not move that store. */
function stateWarnings({ env }: ServerSection, tools: Definition[], { rows }: Plan): Warning[] {
  if (!rows.some(({ changesState }) => changesState)) return [];
  return Object.entries(knownServer(tools)?.env ?? {})
    .filter(([name]) => !/^\$\{(tmp|fixtures)/.test(env?.[name] ?? ''))
    .map(([name, value]) =>
      runWarning(
        'lasting-state',
        `The drafts would write to the server's real store. Before you bless, start it with \`server.command\`, and set ${name} to "${value}" under \`server.env\`.`,
      ),
    );
}

async function listTools(project: Project): Promise<Definition[]> {
  const { tools } = await withRunner(project, {}, (bench) => {
    project.context.progress.status('Listing the tools');
    return bench.advertised();
  });
  if (tools.length > 0) return tools;
  throw new ServerFault(
    'The server advertises no tools, so there is nothing to measure. Check how it is started.',
  );
}

async function canStart(project: Project): Promise<boolean> {
  try {
    await listTools(project);
    return true;
  } catch (error) {
    if (error instanceof ServerFault) return false;
    throw error;
  }
}
