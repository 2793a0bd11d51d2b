import { setTimeout as sleep } from 'node:timers/promises';
import { expandableOf } from '../../config/check-scenarios.js';
import { expand, type Values } from '../../config/placeholders.js';
import type { Scenario, Step } from '../../config/scenarios.js';
import type { Expect, Save } from '../../config/sections/scenario.js';
import { addFigures, NO_FIGURES } from '../../model/figures.js';
import { type Channels, channelsOf, isError } from '../../model/reply.js';
import type { Count } from '../../model/tokenizer.js';
import type { Environment } from '../../support/context.js';
import { ServerFault } from '../../support/errors.js';
import { type JsonObject, mapStrings } from '../../support/json.js';
import { userPattern } from '../../support/pattern.js';
import { figuresOf } from '../count/figures.js';
import type { Dispatcher, RawReply } from '../dispatch/dispatcher.js';
import type { Normalise } from '../normalise/normaliser.js';
import { mapResultText } from '../normalise/result.js';
import { scrubPointers, textScrubber } from '../normalise/scrub.js';
import { resultValue, unmetExpectations } from './expect.js';
import type { Completed, Outcome } from './outcome.js';
import { outputSchemaBreach } from './output-schema.js';

export interface StepContext {
  dispatcher: Dispatcher;
  values: Values;
  env: Environment;
  normalise: Normalise;
  count: Count;
  /** How long `until` may wait. */
  timeoutSeconds: number;
}

interface Call {
  raw: RawReply;
  normalised: JsonObject;
  /** Normalised and scrubbed. */
  result: JsonObject;
  channels: Channels;
  micros: number;
}

/** Runs a scenario's steps on a server that is ready. Throws a `ServerFault` where the server breaks. */
export function runSteps(scenario: Scenario, stage: StepContext): Promise<Outcome> {
  return new StepRunner(scenario, stage).run();
}

class StepRunner {
  private readonly values: Record<string, Values[string]>;
  private readonly scrub: Normalise;
  private readonly outcome: Completed = {
    completed: true,
    steps: [],
    figures: NO_FIGURES,
    error: false,
    pins: {},
    absentPins: [],
    unmet: [],
    scrubbed: 0,
    micros: 0,
  };

  constructor(
    private readonly scenario: Scenario,
    private readonly stage: StepContext,
  ) {
    this.values = { ...stage.values };
    this.scrub = textScrubber(scenario.scrub);
  }

  async run(): Promise<Outcome> {
    const { steps, expect, pin } = this.scenario;
    const lastMeasured = steps.findLastIndex((step) => step.measure);
    for (const [index, step] of steps.entries()) {
      const isHeadline = index === lastMeasured;
      const call = await this.callUntilReady(step);
      const unmet = await this.unmetBy(step, call, [
        step.expect,
        step.until,
        isHeadline ? expect : undefined,
      ]);
      if (unmet.length === 0) unmet.push(...this.save(step.save ?? {}, call.raw.result));
      const placed = unmet.map((message) =>
        steps.length > 1 ? `step ${index + 1} (${step.target.name}): ${message}` : message,
      );
      // What follows a step that went wrong is not the scenario any more, and must yield no figure.
      if (placed.length > 0 && index < lastMeasured)
        return { completed: false, code: 'expectation', message: placed.join(' ') };

      this.outcome.unmet.push(...placed);
      this.pin(step.pin ?? [], call.result, `${index + 1}:`);
      if (isHeadline) this.pin(pin, call.result, '');
      if (step.measure) this.record(step, call);
      if (placed.length > 0) break;
    }
    return this.outcome;
  }

  private async callUntilReady(step: Step): Promise<Call> {
    const deadline = performance.now() + this.stage.timeoutSeconds * 1000;
    for (let pause = 10; ; pause = Math.min(pause * 2, 500)) {
      const call = await this.call(step);
      const [unmet] = step.until
        ? unmetExpectations([this.prepare(step.until)], call.result, call.channels)
        : [];
      if (unmet === undefined) return call;
      if (performance.now() >= deadline) {
        const waited = `${step.target.name} timed out: \`until\` did not hold within ${this.stage.timeoutSeconds} s`;
        throw new ServerFault(`${waited}: ${unmet} If it is only slow, raise server.timeout.`);
      }
      await sleep(pause);
    }
  }

  private async call(step: Step): Promise<Call> {
    const args = expand(step.args ?? {}, this.values, this.stage.env);
    const started = performance.now();
    const raw = await this.stage.dispatcher.callTool(step.target.name, args);
    const micros = Math.round((performance.now() - started) * 1000);
    const normalised = mapResultText(raw.result, this.stage.normalise);
    const rules = this.scenario.scrub;
    const result =
      rules.length > 0 ? scrubPointers(mapResultText(normalised, this.scrub), rules) : normalised;
    return { raw, normalised, result, channels: channelsOf(result), micros };
  }

  private async unmetBy(step: Step, call: Call, expects: (Expect | undefined)[]): Promise<string[]> {
    const prepared = expects.flatMap((expect) => (expect ? this.prepare(expect) : []));
    const tool = (await this.stage.dispatcher.listTools()).find(({ name }) => name === step.target.name);
    const breach = outputSchemaBreach(tool, call.raw.result);
    return [
      ...unmetExpectations(prepared, call.result, call.channels),
      ...(breach ? [this.stage.normalise(breach)] : []),
    ];
  }

  /** What a placeholder brings in is treated as the reply was, so that the two still compare. */
  private prepare(expect: Expect): Expect {
    const clean = (text: string) => this.scrub(this.stage.normalise(text));
    const asValue = (text: string) =>
      text.includes('${') ? mapStrings(expand(text, this.values, this.stage.env), clean) : text;
    const asText = (text: string) => {
      const value: unknown = asValue(text);
      return typeof value === 'string' ? value : JSON.stringify(value);
    };
    const { json, ...texts } = expandableOf(expect)!;
    return { ...mapStrings(texts, asText), json: mapStrings(json, asText, asValue), matches: expect.matches };
  }

  /** Saves from the raw result, since a later call needs the real id or path. */
  private save(saves: Record<string, Save>, result: JsonObject): string[] {
    return Object.entries(saves).flatMap(([name, save]) => {
      const found =
        typeof save === 'string' ? resultValue(result, save) : firstMatch(save.pattern, channelsOf(result));
      if (found === undefined) {
        return `there is nothing to save as "${name}" at ${typeof save === 'string' ? save : `/${save.pattern}/`}.`;
      }
      if (Number.isInteger(found) && !Number.isSafeInteger(found)) {
        return `"${name}" is a number too large to carry exactly. Save it from the text, with { pattern: ... }.`;
      }
      this.values[`saved.${name}`] = typeof found === 'string' ? found : { json: found };
      return [];
    });
  }

  private pin(pointers: readonly string[], result: JsonObject, prefix: string): void {
    for (const pointer of pointers) {
      const value = resultValue(result, pointer);
      if (value === undefined) this.outcome.absentPins.push(prefix + pointer);
      else this.outcome.pins[prefix + pointer] = value;
    }
  }

  private record(step: Step, { raw, normalised, result, channels, micros }: Call): void {
    const { outcome, stage } = this;
    const figures = figuresOf(channels, stage.count);
    const { result: counted, error, ...envelope } = raw.envelope;
    outcome.steps.push({
      tool: step.target.name,
      result,
      channels,
      figures,
      envelope: mapStrings(envelope, stage.normalise),
    });
    outcome.figures = addFigures(outcome.figures, figures);
    outcome.error ||= isError(result);
    outcome.micros += micros;
    if (result !== normalised)
      outcome.scrubbed += figuresOf(channelsOf(normalised), stage.count).returned - figures.returned;
  }
}

function firstMatch(source: string, { text, structured }: Channels): string | undefined {
  const pattern = userPattern(source);
  const match = pattern.exec(text) ?? pattern.exec(structured);
  return match?.[1] ?? match?.[0];
}
