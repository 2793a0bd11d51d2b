import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { expand, type Values } from '../../config/placeholders.js';
import type { Scenario, Step } from '../../config/scenarios.js';
import type { Expect } from '../../config/sections/scenario.js';
import type { CountingRules } from '../../model/counting.js';
import type { Definition } from '../../model/definition.js';
import { type Channels, channelsOf } from '../../model/reply.js';
import type { Problem } from '../../report/common.js';
import type { Environment } from '../../support/context.js';
import { ServerFault } from '../../support/errors.js';
import type { JsonObject } from '../../support/json.js';
import type { RawReply } from '../dispatch/dispatcher.js';
import type { Inputs, Normalised, Normaliser } from '../normalise/normaliser.js';
import { type Listing, listingOf } from './advertised.js';
import { expandedExpect, unmetExpectations } from './expect.js';
import { outputSchemaBreach } from './output-schema.js';
import { valueToSave } from './save.js';
import type { RunningServer } from './server.js';

export interface StepContext {
  server: RunningServer;
  rules: CountingRules;
  values: Values;
  inputs: Inputs;
  env: Environment;
  /** The time limit for an `until` condition, and for each of the user's patterns. */
  timeoutSeconds: number;
}

export interface NormalisedReply extends Normalised<JsonObject> {
  channels: Channels;
}

export interface Call {
  step: Step;
  /** The tool's or prompt's name, or the resource's URI. It and `args` have their placeholders expanded. */
  name: string;
  args: JsonObject;
  raw: RawReply;
  /** The reply under the run's own counting rules. */
  reply: NormalisedReply;
  micros: number;
  /** The server's tools after the call. */
  tools: Definition[];
  /** The tool as it was advertised, if the step calls one that is listed. */
  definition?: Definition;
}

/** A scenario whose measured steps were all called, though perhaps not with the expected replies. */
export interface Calls {
  completed: true;
  /** One for each step, in order. The steps after an unmet expectation are missing. */
  calls: Call[];
  /** Expectations that do not hold. */
  unmet: string[];
  /** Tools that appeared, or whose definition changed, while the scenario ran. */
  laterTools: Listing<Definition[]>;
  context: StepContext;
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

export async function normalisedReply(
  { result }: RawReply,
  normaliser: Normaliser,
  rules: CountingRules,
): Promise<NormalisedReply> {
  const normalised = await normaliser.result(result);
  return { ...normalised, channels: channelsOf(normalised.result, rules) };
}

class StepCaller {
  private readonly values: Record<string, Values[string]>;
  private readonly normaliser: Normaliser;

  constructor(
    private readonly scenario: Scenario,
    private readonly context: StepContext,
  ) {
    this.values = { ...context.values };
    this.normaliser = context.server.normaliser(context.rules, { scenario, inputs: context.inputs });
  }

  async run(): Promise<Calls | Abandoned> {
    const { steps, expect } = this.scenario;
    const { server } = this.context;
    const lastMeasured = steps.findLastIndex((step) => step.measure);
    const [calls, later]: [Call[], Definition[]] = [[], []];
    let unmet: string[] = [];
    let tools = await server.dispatcher.listTools();
    for (const [index, step] of steps.entries()) {
      const made = await this.callUntilReady(step);
      const before = tools;
      tools = made.tools;
      later.push(...changedTools(before, tools));
      const call = { ...made, definition: definitionOf(step, before) ?? definitionOf(step, tools) };
      const expects = [step.expect, step.until, index === lastMeasured ? expect : undefined];
      unmet = [...(await this.unmetBy(call, expects)), ...this.schemaBreaches(call)];
      if (unmet.length === 0) unmet = await this.save(call);
      if (steps.length > 1) unmet = unmet.map((cause) => `step ${index + 1} (${step.target.name}): ${cause}`);
      // A measured step is still to come and cannot run as intended, so abandon the scenario without figures.
      if (unmet.length > 0 && index < lastMeasured)
        return { completed: false, code: 'expectation', message: unmet.join(' ') };
      calls.push(call);
      if (unmet.length > 0) break;
    }
    return { completed: true, calls, unmet, laterTools: listingOf(server, later), context: this.context };
  }

  private async callUntilReady(step: Step): Promise<Call> {
    const { timeoutSeconds } = this.context;
    const deadline = performance.now() + timeoutSeconds * 1000;
    for (let pause = 10; ; pause = Math.min(pause * 2, 500)) {
      const call = await this.call(step);
      const [unmet] = step.until ? await this.unmetBy(call, [step.until]) : [];
      if (unmet === undefined) return call;
      if (performance.now() >= deadline) {
        const waited = `${step.target.name} timed out: \`until\` did not hold within ${timeoutSeconds} s`;
        throw new ServerFault(`${waited}: ${unmet} If it is only slow, raise server.timeout.`);
      }
      await sleep(pause);
    }
  }

  private async call(step: Step): Promise<Call> {
    const { server, env, rules } = this.context;
    const { kind } = step.target;
    const args = expand(step.args, this.values, env);
    const name = kind === 'resource' ? String(expand(step.target.name, this.values, env)) : step.target.name;
    const started = performance.now();
    const raw = await server.dispatcher.call({ kind, name }, args);
    const micros = Math.round((performance.now() - started) * 1000);
    // Start `listTools` first, so that any request it sends is answered while the reply is normalised.
    const [tools, reply] = await Promise.all([
      server.dispatcher.listTools(),
      setImmediate().then(() => normalisedReply(raw, this.normaliser, rules)),
    ]);
    return { step, name, args, raw, micros, reply, tools };
  }

  private async unmetBy({ reply }: Call, written: (Expect | undefined)[]): Promise<string[]> {
    // Normalise and scrub each placeholder's value like the reply, so that the two can be compared.
    const valueOf = async (text: string) =>
      (await this.normaliser.value<unknown>(expand(text, this.values, this.context.env))).result;
    const expects = written.flatMap((expect) => (expect ? expandedExpect(expect, valueOf) : []));
    return unmetExpectations(await Promise.all(expects), reply, this.limitOf('expect.matches'));
  }

  private schemaBreaches({ definition, raw }: Call): string[] {
    const breach = outputSchemaBreach(definition, raw.result, this.context.timeoutSeconds);
    return breach ? [this.normaliser.text(breach)] : [];
  }

  /** Saves from the raw result, because a later call needs the real id or path. */
  private async save({ step, raw }: Call): Promise<string[]> {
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
