import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { expand, type Values } from '../../config/placeholders.js';
import type { Project } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import type { ServerConfig } from '../../config/sections/server.js';
import { ServerFault } from '../../support/errors.js';
import { isWithin, nativeToPosix, relativePath } from '../../support/files.js';
import { buildEnvironment, pinnedEnvironment } from '../../support/process/environment.js';
import { scratchHome } from '../../support/process/home.js';
import { makeScratch, type Scratch } from '../../support/process/scratch.js';
import type { Dispatcher } from '../dispatch/dispatcher.js';
import { type Era, StartAgain } from '../dispatch/negotiate.js';
import { openDispatcher } from '../dispatch/open.js';
import { gitEnvironment } from '../fixtures/git-environment.js';
import { Machine, type MachineFacts } from '../normalise/machine.js';
import { type Inputs, Normaliser } from '../normalise/normaliser.js';
import { PROJECT_ALIAS } from '../normalise/roots.js';
import type { UpstreamSession } from '../upstream/upstream.js';
import type { Harness } from './harness.js';

/** One process of the project's server, with its own placeholder values and paths. */
export interface RunningServer extends Paths {
  dispatcher: Dispatcher;
  /** Answers the process's HTTP requests, if the config has an `upstream` section. */
  upstream: UpstreamSession | undefined;
  /** Makes the normaliser for a scenario's replies, or without `replies` for what the server advertises. */
  normaliser(replies?: { scenario: Scenario; inputs: Inputs }): Normaliser;
  stop(): Promise<void>;
}

interface Paths {
  /** The values of the placeholders that are available in every scenario. */
  values: Values;
  /** Converts a project path into the two forms a server is given: relative to its `cwd`, and absolute. */
  locate(projectPath: string): { relative: string; absolute: string };
}

interface Start {
  /** What an earlier process of this server showed. */
  era?: Era;
  /** Aborting this cancels the start-up. */
  signal?: AbortSignal;
  /** The scenario that the process is started for, if that is known. */
  first?: Scenario;
}

/** Starts one server process, and another if asking for its revision spoiled the first. */
export async function startServer(
  harness: Harness,
  config: ServerConfig,
  { era, signal, first }: Start,
): Promise<RunningServer> {
  const { project } = harness;
  const { secrets } = project.context;
  const { server, folder, launch, paths, scratch, upstream, release } = await prepareServer(
    harness,
    config,
    signal,
    first,
  );
  try {
    const dispatcher = await openDispatcher(server, folder, launch, era);
    const machine = new Machine(describeMachine(harness, config, scratch, upstream));
    const normaliser: RunningServer['normaliser'] = (replies) =>
      new Normaliser({
        machine,
        secrets,
        inputs: replies?.inputs ?? { paths: [project.config.fixtureDir], texts: [] },
        scrub: replies?.scenario.scrub ?? project.config.scrub,
        limit: {
          rule: replies ? `the scrub rules of "${replies.scenario.id}"` : 'the top-level scrub rules',
          seconds: config.timeout,
        },
      });
    return { ...paths, dispatcher, upstream, normaliser, stop: () => dispatcher.close().finally(release) };
  } catch (error) {
    if (error instanceof StartAgain) {
      release();
      if (signal?.aborted) throw new ServerFault('The server was stopped during start-up.');
      return startServer(harness, config, { era: error.era, signal, first });
    }
    const explained = upstream?.explain(error) ?? error;
    release();
    const hadEmptyHome =
      config.home === 'scratch' && !harness.spec.isLive && (config.command ?? config.module);
    const isFault = explained instanceof ServerFault && explained.code === 'server-fault';
    if (hadEmptyHome && isFault && !explained.message.includes('could not be started'))
      explained.message += ' It had an empty home folder: if it needs yours, set `server.home: own`.';
    throw explained;
  }
}

/** Sets up all that one server process needs. `server` is the config with its placeholders expanded. */
export async function prepareServer(
  harness: Harness,
  config: ServerConfig,
  signal?: AbortSignal,
  first?: Scenario,
) {
  const { project, services } = harness;
  const { env, secrets } = project.context;
  const { build, ...written } = config;
  const folder = realpathSync.native(project.folder);
  const upstream = await harness.upstream?.openSession(config.command, first);
  const scratch = makeScratch();
  const release = () => {
    upstream?.close();
    scratch.remove();
  };
  try {
    const { cwd, ...paths } = resolvePaths(project, config, scratch, {
      ...services.values,
      ...upstream?.addresses.values,
    });
    const server = expand(written, paths.values, env);
    const pinned = harness.spec.isLive
      ? { ...buildEnvironment(env), ...server.env }
      : pinnedEnvironment(env, scratch.system, {
          ...(server.home === 'scratch' && scratchHome(env, scratch.home)),
          ...gitEnvironment(project, !harness.spec.showsRepository, scratch),
          ...server.env,
        });
    const launch = {
      cwd,
      env: upstream?.environment(pinned) ?? pinned,
      secrets,
      privateFolder: scratch.system,
      signal,
    };
    return { server, folder, launch, paths, scratch, upstream, release };
  } catch (error) {
    release();
    throw error;
  }
}

function resolvePaths(
  project: Project,
  server: ServerConfig,
  scratch: Scratch,
  addresses: Values,
): Paths & { cwd: string } {
  const { fixtureDir } = project.config;
  const folder = realpathSync.native(project.folder);
  const fixtures = nativeToPosix(join(folder, fixtureDir));
  const absolutes = {
    ...addresses,
    project: nativeToPosix(folder),
    'fixtures.abs': fixtures,
    tmp: nativeToPosix(scratch.work),
  };
  const cwd = resolve(folder, expand(server.cwd ?? '.', { ...absolutes, fixtures }, project.context.env));
  // If `cwd` is a temporary folder, use the absolute path. A relative one would differ between machines.
  const isCwdTemporary = isWithin(scratch.work, cwd);
  const locate = (projectPath: string) => {
    const absolute = nativeToPosix(join(folder, projectPath));
    return { absolute, relative: isCwdTemporary ? absolute : relativePath(cwd, absolute) };
  };
  return { cwd, locate, values: { ...absolutes, fixtures: locate(fixtureDir).relative } };
}

function describeMachine(
  { project, services }: Harness,
  server: ServerConfig,
  scratch: Scratch,
  upstream: UpstreamSession | undefined,
): MachineFacts {
  const roots = [
    ...listSpellings(project).map((path) => ({ path, alias: PROJECT_ALIAS })),
    ...[scratch.work, scratch.system].map((path) => ({ path, alias: '/tmp' })),
    ...(server.home === 'scratch' ? [scratch.home, homedir()] : [homedir()]).map((path) => ({
      path,
      alias: '/home',
    })),
  ];
  return {
    roots,
    ports: services.ports,
    fixtureDir: project.config.fixtureDir,
    addresses: upstream?.addresses.replacements,
  };
}

/**
 * The paths by which a server might refer to the project's folder. They include the one based on `$PWD`,
 * which can go through a symlink.
 */
function listSpellings({ folder, context }: Project): string[] {
  const byShell = context.env.PWD && resolve(context.env.PWD, relativePath(context.cwd, folder));
  try {
    return byShell && realpathSync.native(byShell) === realpathSync.native(folder)
      ? [folder, byShell]
      : [folder];
  } catch {
    return [folder];
  }
}
