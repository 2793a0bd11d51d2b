import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { expand, type Values } from '../../config/placeholders.js';
import { type Project, requireSection } from '../../config/project.js';
import { ServerFault } from '../../support/errors.js';
import { isWithin, nativeToPosix, relativePath } from '../../support/files.js';
import { buildEnvironment, pinnedEnvironment } from '../../support/process/environment.js';
import { runToEnd } from '../../support/process/run.js';
import { makeScratch } from '../../support/process/scratch.js';
import type { Dispatcher } from '../dispatch/dispatcher.js';
import { openDispatcher } from '../dispatch/open.js';
import { RootReplacer } from '../normalise/roots.js';

/** One process of the project's server, with the paths that it knows. */
export interface RunningServer {
  dispatcher: Dispatcher;
  roots: RootReplacer;
  /** `${project}`, `${fixtures}`, `${fixtures.abs}` and `${tmp}`. */
  values: Values;
  /** A path of the project, as the server is told it: from its own folder, and absolute. */
  locate(projectPath: string): { relative: string; absolute: string };
  stop(): Promise<void>;
}

export async function buildServer(project: Project): Promise<void> {
  const { build } = requireSection(project, 'server');
  if (!build) return;
  const { env, secrets, progress } = project.context;
  const command = expand(build, { project: nativeToPosix(project.folder) }, env);
  progress.status(`Building: ${build.join(' ')}`);
  const { failure, tail } = await runToEnd({
    command,
    cwd: project.folder,
    env: buildEnvironment(env),
    secrets,
  });
  if (failure) {
    throw new ServerFault(`server.build (${build.join(' ')}) ${failure}. Run it by hand and fix it.`, {
      detail: tail,
    });
  }
}

/** `signal` gives up on a server that is still starting. */
export async function startServer(project: Project, signal?: AbortSignal): Promise<RunningServer> {
  const { env, secrets } = project.context;
  const { build, ...written } = requireSection(project, 'server');
  const folder = realpathSync.native(project.folder);
  const scratch = makeScratch();
  try {
    const fixtures = nativeToPosix(join(folder, project.config.fixtureDir));
    const absolutes = {
      project: nativeToPosix(folder),
      'fixtures.abs': fixtures,
      tmp: nativeToPosix(scratch.work),
    };
    const cwd = resolve(folder, expand(written.cwd ?? '.', { ...absolutes, fixtures }, env));
    const locate = (projectPath: string) => {
      const absolute = nativeToPosix(join(folder, projectPath));
      // The way from a temporary folder to the project differs between machines.
      return { absolute, relative: isWithin(scratch.work, cwd) ? absolute : relativePath(cwd, absolute) };
    };
    const values = { ...absolutes, fixtures: locate(project.config.fixtureDir).relative };
    const server = expand(written, values, env);
    const dispatcher = await openDispatcher(server, folder, {
      cwd,
      env: pinnedEnvironment(env, scratch.system, server.env),
      secrets,
      privateFolder: scratch.system,
      signal,
    });
    const roots = new RootReplacer([
      ...spellingsOf(project).map((path) => ({ path, alias: '/project' })),
      { path: scratch.work, alias: '/tmp' },
      { path: scratch.system, alias: '/tmp' },
      { path: homedir(), alias: '/home' },
    ]);
    return {
      dispatcher,
      roots,
      values,
      locate,
      stop: () => dispatcher.close().finally(() => scratch.remove()),
    };
  } catch (error) {
    scratch.remove();
    throw error;
  }
}

/** The shell's own name for the current folder may lead through a symlink, and a running server may use it. */
function spellingsOf({ folder, context }: Project): string[] {
  const byShell = context.env.PWD && resolve(context.env.PWD, relativePath(context.cwd, folder));
  try {
    return byShell && realpathSync.native(byShell) === realpathSync.native(folder)
      ? [folder, byShell]
      : [folder];
  } catch {
    return [folder];
  }
}
