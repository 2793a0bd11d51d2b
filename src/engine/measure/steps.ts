import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { expand, type Values } from '../../config/placeholders.js';
import type { Scenario, Step } from '../../config/scenarios.js';
import type { ClientName } from '../../model/clients.js';
import type { Definition } from '../../model/definition.js';
import type { Problem } from '../../report/common.js';
import type { Environment } from '../../support/context.js';
import { ServerFault } from '../../support/errors.js';
import type { RawReply } from '../dispatch/dispatcher.js';
import type { Inputs } from '../normalise/normaliser.js';
import type { NormaliserSpec } from '../normalise/spec.js';
import { textsWithPlaceholders } from '../replies/expect.js';
import type { Checks, ProcessedReply, ReplyJob } from '../replies/reply.js';
import type { Pending, ReplyWorker } from '../replies/worker.js';
import { type Listing, listingOf } from './advertised.js';
import { valueToSave } from './save.js';
import type { RunningServer } from './server.js';

export interface StepContext {
  server: RunningServer;
  worker: ReplyWorker;
  normaliser: NormaliserSpec;
  /** The scenario's inputs, of which `normaliser` holds only a part. */
  wholeInputs: () => Inputs;
  /** The clients to count the measured steps for. If this is undefined, nothing is counted. */
  clients: readonly ClientName[] | undefined;
  values: Values;
  env: Environment;
  /** The time limit for an `until` condition, and for each of the user's patterns. */
  timeoutSeconds: number;
}

export interface Call {
  step: Step;
  raw: RawReply;
  micros: number;
  job: ReplyJob;
  checked: Pending<ProcessedReply>;
  /** The same as `checked`, unless a further call had to wait for the checks. */
  counted: Pending<ProcessedReply>;
}

type CheckedCall = Omit<Call, 'counted'>;

/** A scenario whose measured steps were all called. The worker may still be busy with the last reply. */
export interface Calls extends Pick<StepContext, 'normaliser' | 'wholeInputs'> {
  completed: true;
  /** One for each step, in order. The steps after an unmet expectation are missing. */
  calls: Call[];
  /** Expectations that do not hold. */
  unmet: Pending<string[]>;
  /** Tools that appeared, or whose definition changed, while the scenario ran. */
  laterTools: Listing<Definition[]>;
}

type Cause = Pick<Problem, 'code' | 'message' | 'detail' | 'file' | 'line'>;

/** A scenario that gives no figures. */
export interface Abandoned extends Cause {
  completed: false;
  /** Further causes, such as more requests that had no answer. */
  others?: Cause[];
}

/** Calls a scenario's steps on a server that is ready. Throws a `ServerFault` if the server breaks. */
export function callSteps(scenario: Scenario, context: StepContext): Promise<Calls | Abandoned> {
  return new StepCaller(scenario, context).run();
}

class StepCaller {
  private readonly values: Record<string, Values[string]>;
  private readonly lastMeasured: number;

  constructor(
    private readonly scenario: Scenario,
    private readonly context: StepContext,
  ) {
    this.values = { ...context.values };
    this.lastMeasured = scenario.steps.findLastIndex((step) => step.measure);
  }

  async run(): Promise<Calls | Abandoned> {
    const { steps } = this.scenario;
    const { server, worker, normaliser, wholeInputs } = this.context;
    // The time between two calls can change a reply, so it must not depend on what else the worker has to do.
    if (steps.some((step) => this.isWaitedFor(step))) await worker.finished();
    const [made, later]: [CheckedCall[], Definition[]] = [[], []];
    let tools = await server.dispatcher.listTools();
    for (const [index, step] of steps.entries()) {
      const call = await this.callUntilReady(step, this.checksOf(step, index), tools);
      const before = tools;
      tools = await server.dispatcher.listTools();
      later.push(...changedTools(before, tools));
      made.push(call);
      // No call depends on the last reply, so the next scenario need not wait for its checks.
      const unmet = index < steps.length - 1 ? await this.unmetBy(call, index) : [];
      // A measured step is still to come and cannot run as intended, so abandon the scenario without figures.
      if (unmet.length > 0 && index < this.lastMeasured)
        return { completed: false, code: 'expectation', message: unmet.join(' ') };
      if (unmet.length > 0) break;
    }
    const calls = made.map((call) => ({ ...call, counted: this.counted(call) }));
    const unmet = () => this.unmetBy(calls.at(-1)!, calls.length - 1);
    return { completed: true, calls, unmet, laterTools: listingOf(server, later), normaliser, wholeInputs };
  }

  /** Whether a further call depends on the checks of this step's reply. Counting that reply is then put off. */
  private isWaitedFor(step: Step): boolean {
    return step.until !== undefined || step !== this.scenario.steps.at(-1);
  }

  private counted({ step, job, checked }: CheckedCall): Pending<ProcessedReply> {
    const wasPutOff = job.clients && this.isWaitedFor(step);
    return wasPutOff ? this.context.worker.send('reply', { ...job, checks: undefined }) : checked;
  }

  private async callUntilReady(step: Step, checks: Checks, tools: Definition[]): Promise<CheckedCall> {
    const { timeoutSeconds } = this.context;
    const deadline = performance.now() + timeoutSeconds * 1000;
    for (let pause = 10; ; pause = Math.min(pause * 2, 500)) {
      const call = await this.call(step, checks, tools);
      const notReady = step.until && (await call.checked()).notReady;
      if (notReady === undefined) return call;
      if (performance.now() >= deadline) {
        const waited = `${step.target.name} timed out: \`until\` did not hold within ${timeoutSeconds} s`;
        throw new ServerFault(`${waited}: ${notReady} If it is only slow, raise server.timeout.`);
      }
      await sleep(pause);
    }
  }

  /** Makes one call, and sends its reply to the worker. `tools` are those that were listed before the step. */
  private async call(step: Step, checks: Checks, tools: Definition[]): Promise<CheckedCall> {
    const { server, worker, normaliser, env } = this.context;
    const { target } = step;
    const args = expand(step.args, this.values, env);
    const name = target.kind === 'resource' ? String(expand(target.name, this.values, env)) : target.name;
    const started = performance.now();
    const raw = await server.dispatcher.call({ kind: target.kind, name }, args);
    const micros = Math.round((performance.now() - started) * 1000);

    const toolsAfter = server.dispatcher.listTools();
    const send = async (): Promise<CheckedCall> => {
      const definition = definitionOf(step, tools) ?? definitionOf(step, await toolsAfter);
      const { result, error, ...envelope } = raw.envelope;
      const clients = step.measure ? this.context.clients : undefined;
      const job = { target, args, definition, result: raw.result, envelope, normaliser, checks, clients };
      const checked = worker.send('reply', this.isWaitedFor(step) ? { ...job, clients: undefined } : job);
      return { step, raw, micros, job, checked };
    };
    // Let `listTools` send any request first, so that it is answered while the reply is copied.
    const [call] = await Promise.all([setImmediate().then(send), toolsAfter]);
    return call;
  }

  private checksOf({ expect, until }: Step, index: number): Checks {
    const ofScenario = index === this.lastMeasured ? this.scenario.expect : undefined;
    const expects = [expect, until, ofScenario].filter((written) => written !== undefined);
    const expansions = expects
      .flatMap(textsWithPlaceholders)
      .map((text) => [text, expand(text, this.values, this.context.env)] as const);
    return { until, expects, expansions: new Map(expansions), limit: this.limitOf('expect.matches') };
  }

  /** Waits for a step's checks. If they hold, it saves the step's values. */
  private async unmetBy(call: CheckedCall, index: number): Promise<string[]> {
    const { unmet } = await call.checked();
    const causes = unmet.length > 0 ? unmet : await this.save(call);
    if (this.scenario.steps.length === 1) return causes;
    return causes.map((cause) => `step ${index + 1} (${call.step.target.name}): ${cause}`);
  }

  /** Saves from the raw result, because a later call needs the real id or path. */
  private async save({ step, raw }: CheckedCall): Promise<string[]> {
    const unmet: string[] = [];
    for (const [name, save] of Object.entries(step.save ?? {})) {
      const saved = await valueToSave(name, save, raw.result, this.limitOf(`save.${name}`));
      if ('unmet' in saved) unmet.push(saved.unmet);
      else
        this.values[`saved.${name}`] = typeof saved.value === 'string' ? saved.value : { json: saved.value };
    }
    return unmet;
  }

  private limitOf(key: string) {
    return { rule: `${key} of the scenario "${this.scenario.id}"`, seconds: this.context.timeoutSeconds };
  }
}

function changedTools(before: readonly Definition[], after: readonly Definition[]): Definition[] {
  if (after === before) return [];
  const known = new Set(before.map((tool) => JSON.stringify(tool)));
  return after.filter((tool) => !known.has(JSON.stringify(tool)));
}

function definitionOf({ target }: Step, tools: readonly Definition[]): Definition | undefined {
  return target.kind === 'tool' ? tools.find(({ name }) => name === target.name) : undefined;
}
