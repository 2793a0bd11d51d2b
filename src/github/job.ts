import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { info } from '@actions/core';
import { findConfig } from '../config/project.js';
import { CONFIG_NAMES } from '../config/project-files.js';
import { oneLine, withoutRunnerCommands } from '../render/plain-text.js';
import type { Context, Environment } from '../support/context.js';
import { InputError } from '../support/errors.js';
import { isWithin, relativePath } from '../support/files.js';
import { git, resolveCommit } from '../support/git.js';
import { Secrets } from '../support/secrets.js';
import { shardName } from '../support/shard.js';
import { Api } from './api.js';
import { commentKey } from './comment-body.js';
import { type Inputs, readInputs } from './inputs.js';
import { readWorkflow, type Workflow } from './workflow.js';

/** The inputs, event, checkout and API of one step. */
export interface Job {
  inputs: Inputs;
  workflow: Workflow;
  checkout: Checkout;
  /** The config's path, whether or not it exists. */
  config: string;
  api: Api;
  context: Context;
}

/**
 * These variables hold the action's inputs and the runner's tokens. They are hidden from the command, so a
 * config cannot read them with `${env.NAME}`.
 */
const WITHHELD = /^(INPUT|ACTIONS|STATE)_/i;

export async function readJob(env: Environment): Promise<Job> {
  const [inputs, workflow] = [readInputs(), readWorkflow(env)];
  const checkout = await inspectCheckout(workspaceOf(env), inputs.workingDirectory);
  const config = findConfig(inputs.config, checkout.folder) ?? join(checkout.folder, CONFIG_NAMES[0]);
  const context = actionContext(env, checkout.root);
  if (inputs.token) context.secrets.add('GITHUB_TOKEN', inputs.token);
  return { inputs, workflow, checkout, config, api: new Api(workflow, inputs.token), context };
}

export function workspaceOf(env: Environment): string {
  return env.GITHUB_WORKSPACE || process.cwd();
}

export function actionContext(env: Environment, cwd = workspaceOf(env)): Context {
  return {
    cwd,
    env: Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.test(name))),
    progress: { status() {}, note: (text) => info(withoutRunnerCommands(oneLine(text))) },
    secrets: new Secrets(),
  };
}

/**
 * A key that identifies this workflow step's comment and its cached trial runs. It depends on the step's
 * inputs and not on its report, so it stays the same when the command fails.
 */
export function stepKey({ inputs, checkout, config, context }: Job): string {
  const subject =
    inputs.command === 'report'
      ? [relativePath(checkout.root, checkout.folder), inputs.reports]
      : relativePath(checkout.root, config);
  return commentKey(inputs.commentKey, [inputs.command, subject, shardName(inputs.shard)], context.env);
}

/** What the job has checked out. */
export interface Checkout {
  /** The repository's top folder. Paths in annotations, patches and API requests are relative to it. */
  root: string;
  /** The input `working-directory`. */
  folder: string;
  /** Undefined if there is no .git, or git refuses the folder. */
  commit: string | undefined;
  parents: string[];
}

async function inspectCheckout(workspace: string, workingDirectory: string): Promise<Checkout> {
  const folder = resolve(workspace, workingDirectory);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(
      `The working-directory ${workingDirectory} is not a folder. Check the path, and that actions/checkout runs first.`,
    );
  }
  const root = findRoot(folder, resolve(workspace));
  // A shallow clone has no HEAD^1, but the commit itself still lists its parents.
  const [commit, object = ''] = await Promise.all([
    resolveCommit(root, 'HEAD'),
    git(root, ['cat-file', 'commit', 'HEAD']),
  ]);
  const parents = object.split('\n\n')[0]!.match(/(?<=^parent )\w+$/gm) ?? [];
  return { root, folder, commit, parents };
}

/**
 * Finds the repository's top folder: the workspace, or the subfolder that holds `.git`. It does not ask git,
 * which refuses a folder that another user owns.
 */
function findRoot(folder: string, workspace: string): string {
  if (existsSync(join(workspace, '.git'))) return workspace;
  for (let root = folder; root !== workspace && isWithin(workspace, root); root = dirname(root))
    if (existsSync(join(root, '.git'))) return root;
  return workspace;
}
