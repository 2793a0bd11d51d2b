import { chmodSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { expand, type Values } from '../../config/placeholders.js';
import type { FixtureFile } from '../../engine/fixtures/fixture.js';
import { writeFiles } from '../../engine/fixtures/write.js';
import type { RunOutcome, Slot, ToolCalls } from '../../report/trial.js';
import { totalCalls } from '../../report/trial-helpers.js';
import type { Environment } from '../../support/context.js';
import { messageOf, ServerFault } from '../../support/errors.js';
import { nativeToPosix } from '../../support/files.js';
import { OutputTail } from '../../support/process/child.js';
import { pinnedEnvironment } from '../../support/process/environment.js';
import { type Finished, type RunOptions, runToEnd } from '../../support/process/run.js';
import { makeScratch, type Scratch } from '../../support/process/scratch.js';
import type { Secrets } from '../../support/secrets.js';
import { clip } from '../../support/text.js';
import { type AgentOutput, readAgentOutput } from './agent-output.js';
import type { PreparedTrial } from './prepare.js';

type Failure = Pick<RunOutcome, 'status' | 'message' | 'detail'>;

export const PATH_HINT = 'It runs in the workspace, so write a file of the project as "${project}/...".';

/** Runs the agent once in a new workspace, and then runs `verify`. Throws if either cannot be started. */
export async function runAgent(trial: PreparedTrial, slot: Slot): Promise<RunOutcome> {
  const { config, plan, project, tasks } = trial;
  const { env, secrets } = project.context;
  const task = tasks.get(slot.task)!;
  const scratch = makeScratch();
  const start = async (what: string, command: string[], extra: Environment, options: RunOptions) => {
    const { work: cwd, system: privateFolder } = scratch;
    const launch = {
      command,
      cwd,
      env: pinnedEnvironment(env, privateFolder, extra),
      secrets,
      privateFolder,
    };
    // Spawning can throw at once, for example if a long ${prompt} exceeds the system's limit on arguments.
    const refuse = (error: unknown) => {
      const remedy = 'Check its command and variables.';
      throw new ServerFault(`${what} could not be started: ${messageOf(error)}. ${remedy}`);
    };
    const finished = await runToEnd(launch, { ...options, timeoutSeconds: config.agent.timeout }).catch(
      refuse,
    );
    if (finished.ending !== 'not-started') return finished;
    throw new ServerFault(`${what} ${finished.failure}. ${PATH_HINT}`);
  };
  try {
    writeWorkspace(scratch.work, task.files);
    const values = valuesFor(slot, project.folder, scratch);
    const prompt = task.promptFor(values);
    const written = {
      command: plan.commands[slot.arm],
      extra: { ...config.agent.env, ...config.arms[slot.arm].env },
    };
    const { command, extra } = expand(written, { ...values, prompt }, env);

    const began = performance.now();
    const agent = await start('The agent', command, extra, { input: prompt, captureStdout: true });
    const seconds = Math.round(performance.now() - began) / 1000;
    const output = readAgentOutput(agent.stdout, config.agent);
    let failed = agentFailure(agent, output, config.agent.format, secrets);
    if (!failed && task.verify) {
      const [what, verify] = [`The verify of ${slot.task}`, expand(task.verify, values, env)];
      const { failure, tail } = await start(what, verify, {}, { input: agent.stdout });
      if (failure) failed = { status: 'verify-failed', message: `verify ${failure}`, detail: tail };
    }
    return {
      ...(failed ?? { status: 'completed' }),
      // Each run has its own workspace path. Replacing it gives failures with one cause the same text.
      detail: failed?.detail?.replaceAll(scratch.work, '${workspace}'),
      usage: output.usage ?? null,
      turns: output.turns ?? null,
      seconds,
      dollars: output.dollars ?? null,
      toolCalls: output.toolCalls && totalCalls(output.toolCalls.map((calls) => masked(calls, secrets))),
      finishedAt: new Date().toISOString(),
    };
  } finally {
    scratch.remove();
  }
}

function masked(calls: ToolCalls, secrets: Secrets): ToolCalls {
  return { ...calls, name: clip(secrets.mask(calls.name), 200) };
}

/** A file that starts with `#!` is made executable, because a checkout may not keep its mode. */
function writeWorkspace(workspace: string, files: readonly FixtureFile[]): void {
  writeFiles(workspace, files);
  for (const { path, bytes } of files)
    if (bytes.toString('latin1', 0, 2) === '#!') chmodSync(join(workspace, path), 0o755);
}

function valuesFor({ task, model, arm, repeat }: Slot, projectFolder: string, scratch: Scratch): Values {
  return {
    project: nativeToPosix(realpathSync.native(projectFolder)),
    workspace: nativeToPosix(scratch.work),
    task,
    arm,
    repeat: String(repeat),
    ...(model === null ? {} : { model }),
  };
}

function agentFailure(
  { ending, failure, stdout, tail }: Finished,
  { error, usage }: AgentOutput,
  format: string,
  secrets: Secrets,
): Failure | undefined {
  const failed = (status: Failure['status'], what: string): Failure => {
    const printed = new OutputTail(secrets);
    if (!usage && error === undefined) printed.add(Buffer.from(stdout));
    const detail = [printed.text(), tail].filter(Boolean).join('\n') || undefined;
    return { status, message: clip(secrets.mask(`the agent ${what}`), 500), detail };
  };
  if (ending === 'timed-out') return failed('timed-out', failure!);
  if (error !== undefined) return failed('agent-failed', `reported an error: ${error}`);
  if (failure) return failed('agent-failed', failure);
  return usage ? undefined : failed('no-usage', `printed no token usage in the ${format} format`);
}
