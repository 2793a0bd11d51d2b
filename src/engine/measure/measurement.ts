import { createHash } from 'node:crypto';
import { measuredToolsOf, type Scenario } from '../../config/scenarios.js';
import type { Limits } from '../../config/sections/scenario.js';
import type { ScrubRule } from '../../config/sections/scrub.js';
import { type Figures, NO_FIGURES } from '../../model/figures.js';
import { isError, type Reply } from '../../model/reply.js';
import { INSTRUCTIONS_ID, type RowKey } from '../../model/row.js';
import type { Count } from '../../model/tokenizer.js';
import type { Problem } from '../../report/common.js';
import { hashJson } from '../../support/hash.js';
import { byCodeUnit } from '../../support/text.js';
import type { Entry } from '../baseline/baseline.js';
import { definitionFigures, gatedDefinition } from '../count/definition.js';
import type { MeasuredStep, Outcome } from './outcome.js';
import type { Advertised } from './runner.js';

/** One row as this run found it, before any comparison. It holds no reply, so that a large suite stays small. */
export interface Measurement extends RowKey, Omit<Entry, 'figures'> {
  /** Null where the row could not be measured. */
  figures: Figures | null;
  full: number | null;
  fixtures: string[];
  intent?: string;
  limits: Limits;
  scrubbed: number;
  micros: number | null;
  /** Of the counted bytes and the pins. */
  digest: string;
  /** What is wrong with it whatever the baseline says. */
  problems: Problem[];
}

/** A measurement, and what was counted for it. A definition's `result` is the definition itself. */
export interface Observation {
  measurement: Measurement;
  replies: Reply[];
}

export interface ScenarioInputs {
  fixtureDir: string;
  fixtureHashes: ReadonlyMap<string, string>;
  full: number | null;
}

export function observeScenario(scenario: Scenario, outcome: Outcome, inputs: ScenarioInputs): Observation {
  const key = { kind: 'scenario', id: scenario.id } as const;
  const { gate, fixtures, intent, limits } = scenario;
  const common = {
    ...key,
    gate,
    fixtures,
    intent,
    limits,
    full: inputs.full,
    input: inputHash(scenario, inputs),
    tools: measuredToolsOf(scenario),
  };
  if (!outcome.completed) {
    const { code, message, detail } = outcome;
    const nothing = { figures: null, error: false, pins: {}, scrubbed: 0, micros: null, digest: '' };
    return {
      measurement: { ...common, ...nothing, problems: [{ code, ...key, message, detail }] },
      replies: [],
    };
  }
  const { figures, error, pins, scrubbed, micros } = outcome;
  const replies = outcome.steps.map(({ tool, result }) => ({ tool, result }));
  const problems = outcome.unmet.map((message): Problem => ({ code: 'expectation', ...key, message }));
  const digest = digestOf([JSON.stringify(pins), ...outcome.steps.flatMap(countedParts)]);
  return { measurement: { ...common, figures, error, pins, scrubbed, micros, digest, problems }, replies };
}

export function observeAdvertised(
  advertised: Advertised,
  scrub: readonly ScrubRule[],
  count: Count,
): Observation[] {
  const observe = (key: RowKey, figures: Figures, reply: Reply): Observation => {
    const inputs = {
      input: hashJson({ scrub }),
      gate: 'exact' as const,
      tools: [],
      fixtures: [],
      limits: {},
    };
    const state = { full: null, error: false, pins: {}, scrubbed: 0, micros: null, problems: [] };
    const digest = digestOf([JSON.stringify(reply.result)]);
    return { measurement: { ...key, ...inputs, ...state, figures, digest }, replies: [reply] };
  };
  const observations = advertised.tools
    .toSorted((a, b) => byCodeUnit(a.name, b.name))
    .map((tool) => {
      const result = gatedDefinition(tool);
      return observe({ kind: 'definition', id: tool.name }, definitionFigures(result, count), {
        tool: tool.name,
        result,
      });
    });
  const { instructions: text } = advertised;
  if (text === undefined) return observations;
  const figures = { ...NO_FIGURES, returned: count(text), text: count(text) };
  const reply = { tool: '', result: { content: [{ type: 'text', text }] } };
  return [...observations, observe({ kind: 'instructions', id: INSTRUCTIONS_ID }, figures, reply)];
}

/** Covers the calls before expansion, the fixtures and the scrub rules. Released baselines depend on this form. */
function inputHash(
  { steps, fixtures, scrub }: Scenario,
  { fixtureDir, fixtureHashes }: ScenarioInputs,
): string {
  const sorted = (object: object = {}) => Object.entries(object).sort(([a], [b]) => byCodeUnit(a, b));
  return hashJson({
    calls: steps.map(({ target, args, measure, save, until }) => [
      target.kind === 'tool' ? target.name : target,
      sorted(args),
      measure,
      sorted(save),
      sorted(until),
    ]),
    fixtures: fixtures.map((name) => [`${fixtureDir}/${name}`, fixtureHashes.get(name)]),
    scrub,
  });
}

function countedParts({ result, channels: { text, structured, media } }: MeasuredStep): string[] {
  return [String(isError(result)), text, structured, ...media.map(({ base64 }) => base64)];
}

function digestOf(parts: readonly string[]): string {
  const hash = createHash('sha1');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('base64');
}
