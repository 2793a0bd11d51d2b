import { setTimeout as sleep } from 'node:timers/promises';
import { expand, type Values } from '../../config/placeholders.js';
import type { Scenario, Step } from '../../config/scenarios.js';
import type { Expect } from '../../config/sections/scenario.js';
import type { Definition } from '../../model/definition.js';
import { type Channels, channelsOf, isError, type Reply } from '../../model/reply.js';
import type { Problem } from '../../report/common.js';
import type { Environment } from '../../support/context.js';
import { ServerFault } from '../../support/errors.js';
import { type JsonObject, mapStrings } from '../../support/json.js';
import type { RawReply } from '../dispatch/dispatcher.js';
import type { Normaliser } from '../normalise/normaliser.js';
import type { Listed } from '../normalise/varying-scrub.js';
import { expandExpect, resultValue, unmetExpectations } from '../replies/expect.js';
import { checkOutputSchema } from '../replies/output-schema.js';
import { valueToSave } from './save.js';
import type { RunningServer } from './server.js';

/** One step's call, with its normalised reply. */
export interface Call extends Reply {
  step: Step;
  raw: RawReply;
  channels: Channels;
  /** The result before scrubbing and masking. It is the same object as `result` if they changed nothing. */
  unscrubbed: JsonObject;
  micros: number;
  /** The tool as it was advertised, if the call is to one that is listed. */
  definition?: Definition;
  /** Set if a part of the tool's `outputSchema` cannot be checked. */
  schemaWarning?: string;
}

/** What happened when a scenario was run. */
export interface Outcome {
  /** One for each step that ran, in order. Empty if the scenario gives no figures. */
  calls: Call[];
  failures: Omit<Problem, 'kind' | 'id'>[];
  /** Tools that appeared, or whose definition changed, while the scenario ran. */
  laterTools: Listed<Definition>[];
  normaliser?: Normaliser;
}

interface StepContext {
  server: RunningServer;
  normaliser: Normaliser;
  values: Values;
  env: Environment;
  /** The time limit for an `until` condition, and for each of the user's patterns. */
  seconds: number;
}

/** Calls a scenario's steps on a server that is ready. Throws a `ServerFault` if the server breaks. */
export async function callSteps(scenario: Scenario, context: StepContext): Promise<Outcome> {
  const { server, normaliser, env, seconds } = context;
  const { dispatcher } = server;
  const values = { ...context.values };
  const limitFor = (key: string) => ({ rule: `${key} of the scenario "${scenario.id}"`, seconds });

  const findUnmet = (call: Call, written: (Expect | undefined)[]) => {
    // A placeholder's value is normalised and scrubbed like the reply, so that the two can be compared.
    const fill = (text: string) => normaliser.value<unknown>(expand(text, values, env)).result;
    const expects = written.flatMap((expect) => (expect ? expandExpect(expect, fill) : []));
    return unmetExpectations(expects, call, limitFor('expect.matches'));
  };

  const callOnce = async (step: Step): Promise<Call> => {
    const { kind, name: tool } = step.target;
    const args = expand(step.args, values, env);
    const name = kind === 'resource' ? String(expand(tool, values, env)) : tool;
    const started = performance.now();
    const raw = await dispatcher.call({ kind, name }, args, scenario);
    const micros = Math.round((performance.now() - started) * 1000);
    const { result, unscrubbed } = normaliser.result(raw.result);
    const { result: inner, error, ...envelope } = raw.envelope;
    return {
      step,
      ...{ tool, raw, micros, result, unscrubbed, channels: channelsOf(result) },
      // A client can show the arguments of a failed call to the model. Others can be as large as a file.
      args: isError(result) ? normaliser.value(args).result : undefined,
      envelope: mapStrings(envelope, normaliser.text),
    };
  };

  const callUntilReady = async (step: Step): Promise<Call> => {
    const deadline = performance.now() + seconds * 1000;
    for (let pause = 10; ; pause = Math.min(pause * 2, 500)) {
      const call = await callOnce(step);
      const [notReady] = step.until ? findUnmet(call, [step.until]) : [];
      if (notReady === undefined) return call;
      if (performance.now() >= deadline) {
        const waited = `${step.target.name} timed out: \`until\` did not hold within ${seconds} s`;
        throw new ServerFault(`${waited}: ${notReady} If it is only slow, raise server.timeout.`);
      }
      await sleep(pause);
    }
  };

  /** Saves from the raw result, because a later call needs the real id or path. */
  const save = ({ step, raw }: Call) =>
    Object.entries(step.save ?? {}).flatMap(([name, place]) => {
      const saved = valueToSave(name, place, raw.result, limitFor(`save.${name}`));
      if ('unmet' in saved) return saved.unmet;
      values[`saved.${name}`] = typeof saved.value === 'string' ? saved.value : { json: saved.value };
      return [];
    });

  const outcome: Outcome = { calls: [], failures: [], laterTools: [], normaliser };
  const lastMeasured = scenario.steps.findLastIndex((step) => step.measure);
  let tools = await dispatcher.listTools();
  for (const [index, step] of scenario.steps.entries()) {
    const [call, before] = [await callUntilReady(step), tools];
    // A step that is not measured, such as a login, may return a secret, since only its pins are kept.
    const pinned = step.pin?.map((pointer) => resultValue(call.result, pointer));
    const kept = step.measure ? [call.result, call.envelope, call.args] : pinned;
    const leak = normaliser.findLeak(kept, `the reply of ${call.tool}`);
    if (leak) return abandon(leak);
    outcome.calls.push(call);
    tools = await dispatcher.listTools();
    for (const raw of changedTools(before, tools))
      outcome.laterTools.push({ raw, normaliser: server.normaliser() });

    const isCalled = ({ name }: Definition) => step.target.kind === 'tool' && name === call.tool;
    call.definition = before.find(isCalled) ?? tools.find(isCalled);
    const { breach, warning } = checkOutputSchema(call.definition, call.raw.result, seconds);
    call.schemaWarning = warning;
    const unmet = findUnmet(call, [
      step.expect,
      step.until,
      index === lastMeasured ? scenario.expect : undefined,
    ]);
    if (breach) unmet.push(normaliser.text(breach));
    if (unmet.length === 0) unmet.push(...save(call));
    if (unmet.length === 0) continue;

    const place = scenario.steps.length === 1 ? '' : `step ${index + 1} (${call.tool}): `;
    const messages = unmet.map((cause) => place + cause);
    // If a measured step is still to come, it cannot run as intended, so the scenario gives no figures.
    if (index < lastMeasured) return abandon({ code: 'expectation', message: messages.join(' ') });
    return { ...outcome, failures: messages.map((message) => ({ code: 'expectation', message })) };
  }
  return outcome;
}

export function abandon(...failures: Outcome['failures']): Outcome {
  return { calls: [], failures, laterTools: [] };
}

function changedTools(before: readonly Definition[], after: readonly Definition[]): Definition[] {
  if (after === before) return [];
  const known = new Set(before.map((tool) => JSON.stringify(tool)));
  return after.filter((tool) => !known.has(JSON.stringify(tool)));
}
