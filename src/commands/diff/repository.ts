import { existsSync } from 'node:fs';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { type Project, requireSection } from '../../config/project.js';
import type { MeasuredRun } from '../../engine/measure/run.js';
import type { Spec } from '../../engine/measure/spec.js';
import { InputError, ServerFault } from '../../support/errors.js';
import { isWithin, realPathOf, relativePath } from '../../support/files.js';
import { git, requireRepository, resolveCommit } from '../../support/git.js';
import { mapStrings } from '../../support/json.js';
import { buildEnvironment } from '../../support/process/environment.js';
import { runToEnd } from '../../support/process/run.js';
import { makeScratch, removeTree } from '../../support/process/scratch.js';
import { checkOut, isVenv, listInstalled } from './checkout.js';
import { copyInstalled, movePaths, movePathsIn, type Moves } from './copies.js';
import { measureVersion } from './measure.js';
import { requireOwnCode, requireOwnPython, requireSameDependencies, type Version } from './soundness.js';

const isWindows = process.platform === 'win32';

/** With one of these, a build in the copy would write to the user's repository, or to what the user has built. */
const LEADS_BACK = /^(GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR)|CARGO_TARGET_DIR|UV_PROJECT_ENVIRONMENT)$/;
const NO_BUILD = ' It ran without the files that git ignores. If it needs a build, give --build.';

export type Repository = Awaited<ReturnType<typeof openRepository>>;

/** Builds and measures versions of the spec's project, one at a time, at one path in a scratch folder. */
export async function openRepository(spec: Spec, setup: string | undefined) {
  const { project } = spec;
  const { progress } = project.context;
  const { command, module, build } = requireSection(project, 'server');
  if (!command && !module) throw new InputError('Every commit has the same server.url. Add its `command`.');
  await requireRepository(project.folder, 'Commits are read from git');
  const root = realPathOf((await git(project.folder, ['rev-parse', '--show-toplevel'])) || project.folder);
  const installed = await listInstalled(root);
  const scratch = makeScratch();
  if (isWithin(root, scratch.work)) throw new InputError('Set TMPDIR to a folder outside the repository.');
  const copy = join(scratch.work, basename(root));
  const folder = join(copy, relativePath(root, realPathOf(project.folder)));
  const { VIRTUAL_ENV: active = root } = project.context.env;
  const moves: [string, string][] = installed.map((each) => [
    realPathOf(each),
    join(copy, relativePath(root, each)),
  ]);
  if (isVenv(active) && !isWithin(root, realPathOf(active)))
    moves.push([resolve(active), join(setup ? folder : scratch.work, '.venv')]);
  const allMoves: Moves = [...moves, [root, copy]];
  let isCodeProven = false;

  async function prepare(commit: string | undefined, moved: Project): Promise<Version> {
    removeTree(scratch.work);
    const names = await checkOut(root, commit, copy, moved.context, installed);
    if (!existsSync(folder)) throw new ServerFault(`It has no folder ${relativePath(copy, folder)}.`);
    // A top folder's path, such as /app, occurs in code by chance.
    if (dirname(root) !== dirname(dirname(root)))
      for (const name of names) movePathsIn(join(copy, name), allMoves);
    const version = { root, copy, names, installed, spec: { ...spec, project: moved, inputs: project } };
    const hasPython = names.some((name) => name.endsWith('.py'));
    if (setup) await runSetup(setup, moved);
    else requireSameDependencies(version);
    for (const [from, to] of moves.filter(([from]) => !setup && (hasPython || !isVenv(from))))
      if (existsSync(dirname(to)) && !existsSync(to)) await copyInstalled(from, to, allMoves);
    if (hasPython) await requireOwnPython(version);
    return version;
  }

  return {
    ...{ spec, setup, root, close: () => scratch.remove() },
    resolve: async (ref: string): Promise<string> => {
      const commit = await resolveCommit(root, ref);
      if (commit) return commit;
      throw new InputError(`There is no commit "${ref}" in this repository. Check the name, or fetch it.`);
    },
    /** Without a commit, it measures the working tree. That is built anew too, as its own build may be stale. */
    async measure(commit: string | undefined, label: string, earlier?: readonly MeasuredRun[]) {
      const moved = moveProject(project, folder, allMoves, Boolean(setup));
      moved.context.progress = { ...progress, status: (text) => progress.status(`${label}: ${text}`) };
      moved.context.progress.status('Copying');
      const version = await prepare(commit, moved);
      const started = performance.now();
      const run = await measureVersion(version.spec, earlier).catch((error: unknown) => {
        if (error instanceof ServerFault && !build && !setup) error.message += NO_BUILD;
        throw error;
      });
      if (!isCodeProven) await requireOwnCode(version, Boolean(setup), (performance.now() - started) / 1000);
      isCodeProven = true;
      return run;
    },
  };
}

/** The project in the copy. Every path of the user's in its command and its environment leads there too. */
function moveProject(project: Project, folder: string, moves: Moves, hasSetup: boolean): Project {
  const { config, context } = project;
  const move = <T>(value: T) => mapStrings(value, (text) => movePaths(text, moves));
  // Without this, `pip install -e .` could leave the user's own Python pointing at a folder that is gone.
  const env: Record<string, string | undefined> = { PIP_REQUIRE_VIRTUALENV: '1' };
  for (const [name, value] of Object.entries(context.env))
    if (!LEADS_BACK.test(name)) env[isWindows ? name.toUpperCase() : name] = move(value);
  if (hasSetup) env.PATH = [join(folder, '.venv', isWindows ? 'Scripts' : 'bin'), env.PATH].join(delimiter);
  const [server, variants] = [move(config.server), new Map(move([...config.variants]))];
  return { ...project, folder, config: { ...config, server, variants }, context: { ...context, env } };
}

async function runSetup(setup: string, { folder, context }: Project): Promise<void> {
  const { env, secrets, progress } = context;
  progress.status(`Setting up: ${setup}`);
  const command = isWindows ? ['cmd', '/d', '/s', '/c', setup] : ['sh', '-c', setup];
  const { failure, tail } = await runToEnd({ command, cwd: folder, env: buildEnvironment(env), secrets });
  if (failure) throw new ServerFault(`--setup (${setup}) ${failure}.`, { detail: tail });
}
