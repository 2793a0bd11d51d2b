import { join } from 'node:path';
import { info } from '@actions/core';
import { findConfig } from '../config/project.js';
import { CONFIG_NAMES } from '../config/project-files.js';
import { oneLine, withoutRunnerCommands } from '../render/plain-text.js';
import type { Context, Environment } from '../support/context.js';
import { relativePath } from '../support/files.js';
import { Secrets } from '../support/secrets.js';
import { shardName } from '../support/shard.js';
import { Api } from './api.js';
import { type Checkout, inspectCheckout } from './checkout.js';
import { commentKey } from './comment-body.js';
import { type Inputs, readInputs } from './inputs.js';
import { readWorkflow, type Workflow } from './workflow.js';

/** All that one step of a job works with. */
export interface Job {
  inputs: Inputs;
  workflow: Workflow;
  checkout: Checkout;
  /** The config's path, whether or not it exists. */
  config: string;
  api: Api;
  context: Context;
}

/** The action's inputs and the runner's own tokens, which not even `${env.NAME}` may pass on. */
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

/** Tells this step's comment and saved runs from any other step's. It owes nothing to a report, which may be missing. */
export function stepKey({ inputs, checkout, config, context }: Job): string {
  const subject =
    inputs.command === 'report'
      ? [relativePath(checkout.root, checkout.folder), inputs.reports]
      : relativePath(checkout.root, config);
  return commentKey(inputs.commentKey, [inputs.command, subject, shardName(inputs.shard)], context.env);
}
