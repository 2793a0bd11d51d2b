import { findConfig, type Project } from '../../config/project.js';
import { readBaseline } from '../../engine/baseline/file.js';
import { type Harness, withHarness } from '../../engine/measure/harness.js';
import { measureOn } from '../../engine/measure/measure.js';
import type { Run } from '../../model/entry.js';
import { reportBase, runWarning, type Warning } from '../../report/common.js';
import type { Report } from '../../report/report.js';
import type { Context } from '../../support/context.js';
import { InputError } from '../../support/errors.js';
import { callsToScenarios, projectFromFlags, withCalls } from '../flags/project.js';
import { namedServer, namesServer, type ServerFlags } from '../flags/server.js';
import { type CommonOptions, type Invocation, runCommand } from '../run-command.js';
import type { InspectionOptions } from './inspect/inspection.js';
import { describeLive } from './live.js';

export interface ExplainOptions
  extends CommonOptions, ServerFlags, Omit<InspectionOptions, 'called' | 'repeat'> {
  call?: string[];
  file?: string;
  repeat?: number;
}

const USUAL_REPEATS = 5;

export function explain(options: ExplainOptions, context: Context): Promise<Report> {
  return runCommand('explain', options, context, async (invocation) => {
    refuseMisuse(options, context);
    const { ids, only, file, call = [] } = options;
    const isLive = namesServer(options);
    const project = chooseProject(options, invocation);
    // A call that is live, or that no scenario vouches for, may have effects. It is made only once.
    const repeat = options.repeat ?? (isLive || call.length > 0 ? 1 : USUAL_REPEATS);
    const settings = { ...options, repeat, called: Object.keys(callsToScenarios(call)) };
    const { baseline, warning } = ids.length > 0 && !isLive ? usableBaseline(project) : {};
    const spec = { project, isLive, only: ids.length > 0 ? ids : only };
    const inspectServer = async (harness: Harness) => {
      // The server takes longest to start, so the analysis is loaded, and the commit read, meanwhile.
      const meanwhile = [measureOn(harness), import('./inspect/inspection.js'), invocation.run()] as const;
      const [run, { inspect }] = await Promise.all(meanwhile);
      return inspect(harness, run, baseline, settings);
    };
    const { rows, summary, problems, warnings, offers } = await (file === undefined
      ? withHarness(spec, inspectServer)
      : (await import('./inspect/file.js')).inspectFile(file, project, settings));
    return {
      ...reportBase('explain', await invocation.run(), problems, warning ? [warning, ...warnings] : warnings),
      ids,
      live: isLive ? describeLive(options, offers[0]!, context.cwd) : undefined,
      file,
      rows,
      summary,
    };
  });
}

function chooseProject(options: ExplainOptions, invocation: Invocation): Project {
  const { context } = invocation;
  const { call = [], file, config } = options;
  if (namesServer(options))
    return projectFromFlags(namedServer(options, context.cwd, [context.cwd]).section, call, context);
  if (file !== undefined && config === undefined) return projectFromFlags(undefined, [], context);
  return withCalls(invocation.project(), call);
}

function refuseMisuse(options: ExplainOptions, { cwd }: Context): void {
  const { ids, only, file, config, call, env, header, without = [] } = options;
  const isLive = namesServer(options);
  const refuse = (isWrong: unknown, message: string) => {
    if (isWrong) throw new InputError(message);
  };
  refuse(
    ids.length > 0 && only?.length,
    'Give ids to look inside their replies, or --only to rank the waste, but not both.',
  );
  refuse(ids.includes(''), 'An id is empty. Leave it out to rank the waste over all rows.');
  refuse(
    without.some((pointer) => !pointer.startsWith('/')),
    "--without takes a JSON pointer, as in --without '/items/*/url'.",
  );
  refuse(
    file !== undefined && (isLive || call || only || ids.length > 0),
    '--file explains only that file. Leave out the server, the ids, --call and --only.',
  );
  refuse(isLive && config !== undefined, 'Give --config, or name a server, but not both.');
  refuse(
    !isLive && (env ?? header),
    '--env and --header need a server: a command after --, --url or --server.',
  );
  refuse(
    !isLive && file === undefined && findConfig(config, cwd) === undefined,
    `There is no lumen-bench.yml here, so name what to explain:
lumen-bench explain -- node server.js    a server's command, after --
lumen-bench explain --url URL            a server that is running
lumen-bench explain --server NAME        a server in .mcp.json
lumen-bench explain --file PATH          a saved reply, or any text`,
  );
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
