import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { load } from 'js-yaml';
import { type Project, requireSection } from '../../../config/project.js';
import { CONFIG_NAMES } from '../../../config/project-files.js';
import { runWarning, type Warning } from '../../../report/common.js';
import type { InitFile, Toolchain } from '../../../report/init.js';
import { git, resolveCommit } from '../../../support/git.js';
import { writeAtomically } from '../../../support/write.js';
import type { Place } from '../place.js';
import { requiredVariables } from '../server/warnings.js';
import { fromRoot, type Step } from './step.js';
import { ACTION, workflowText } from './text.js';
import { setUpFor } from './toolchains.js';

interface Outcome {
  path: string;
  state: InitFile['state'];
  toolchains: Toolchain[];
  warnings: Warning[];
}

/** Writes a workflow, unless one already checks this config or has the same name. */
export async function ensureWorkflow(project: Project, place: Place): Promise<Outcome> {
  const config = basename(project.source.name);
  const isDefaultConfig = (CONFIG_NAMES as readonly string[]).includes(config);
  const directory = fromRoot(place, place.folder);
  // Each config of a repository has its own workflow, check and comment.
  const key = `${directory} ${isDefaultConfig ? '' : config.replace(/^lumen-bench|\.\w+$/g, '')}`
    .match(/\w+/g)
    ?.join('-');
  const name = key ? `lumen-bench-${key}` : 'lumen-bench';
  const folder = join(place.root, '.github/workflows');
  const path = join(folder, `${name}.yml`);
  const server = requireSection(project, 'server');
  const { toolchains, steps } = setUpFor(place, server);

  const existing = existsSync(folder) ? readdirSync(folder).filter((file) => /\.ya?ml$/.test(file)) : [];
  const gating = existing.map((file) => join(folder, file)).find((file) => runsCheck(file, place, config));
  if (gating) return { path: gating, state: 'kept', toolchains, warnings: [] };
  if (lstatSync(path, { throwIfNoEntry: false })) {
    const message = `${fromRoot(place, path)} exists and does not seem to check this config. Add a step that uses ${ACTION}@v1, or rename it and run init again.`;
    return { path, state: 'kept', toolchains, warnings: [runWarning('workflow-kept', message)] };
  }

  const inputs = {
    ...(directory !== '.' && { 'working-directory': directory }),
    ...(!isDefaultConfig && { config }),
    ...(key && { 'comment-key': key }),
  };
  const { scenarios, upstream } = project.config;
  const variables = requiredVariables([server, [...scenarios.values()]]).filter(
    (variable) => !Object.hasOwn(upstream?.secrets ?? {}, variable),
  );
  // The first workflow to answer a label takes it off, so each has its own. GitHub allows 50 characters.
  const label = key ? `bless-${key.slice(-44)}` : 'bless';
  writeAtomically(
    path,
    workflowText({ name, label, branch: await defaultBranch(place.root), setUp: steps, inputs, variables }),
  );
  const isUnknown = toolchains.length === 0 && server.command;
  const message = `init knows no toolchain for ${server.command?.[0]}. Add the steps that install it to the workflow.`;
  return {
    path,
    state: 'created',
    toolchains,
    warnings: isUnknown ? [runWarning('unknown-toolchain', message)] : [],
  };
}

function runsCheck(file: string, place: Place, config: string): boolean {
  const checksConfig = ({ uses, with: inputs = {} }: Step) => {
    if (!uses?.startsWith(`${ACTION}@`) || (inputs.command ?? 'check') !== 'check') return false;
    const implied = CONFIG_NAMES.find((name) => name === config) ?? CONFIG_NAMES[0];
    const named = resolve(
      place.root,
      String(inputs['working-directory'] ?? '.'),
      String(inputs.config ?? implied),
    );
    // A path with a `${{ }}` expression, as in a matrix job, cannot be resolved here. Assume that it can name
    // this config.
    return named === join(place.folder, config) || named.includes('${{');
  };
  try {
    const { jobs } = load(readFileSync(file, 'utf8')) as { jobs: Record<string, { steps?: Step[] }> };
    return Object.values(jobs).some(({ steps }) => steps?.some(checksConfig));
  } catch {
    // A file that is not a workflow checks nothing.
    return false;
  }
}

async function defaultBranch(root: string): Promise<string> {
  const remote = await git(root, ['symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD']);
  if (remote) return remote.replace('refs/remotes/origin/', '');
  for (const name of ['main', 'master']) {
    for (const where of ['heads', 'remotes/origin'])
      if (await resolveCommit(root, `refs/${where}/${name}`)) return name;
  }
  return (await git(root, ['symbolic-ref', '--quiet', '--short', 'HEAD'])) || 'main';
}
