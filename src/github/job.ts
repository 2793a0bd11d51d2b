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
