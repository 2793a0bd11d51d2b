import { type Target, TARGET_KINDS } from '../model/definition.js';
import { backslashesToSlashes } from '../support/files.js';
import { type JsonObject, type KeyPath, mapStrings } from '../support/json.js';
import type { Config } from './schema.js';
import type { Expect, Limits, ScenarioConfig, StepConfig } from './sections/scenario.js';
import type { ScrubRule } from './sections/scrub.js';
import type { AnswerConfig } from './sections/upstream.js';

export interface Step extends Omit<StepConfig, Target['kind']> {
  target: Target;
  args: JsonObject;
}

/** A scenario with the config's top-level settings applied. A single call becomes a list of one step. */
export interface Scenario {
  /** The scenario's key in the config. When it runs on a variant, its row's id is `VARIANT:ID`. */
  id: string;
  /** Where the scenario is in the config, such as `['scenarios', id]`. Used in error messages. */
  path: KeyPath;
  intent: string | undefined;
  steps: Step[];
  /** `expect` and `pin` apply to the last measured step. */
  expect: Expect | undefined;
  pin: string[];
  fixtures: string[];
  answers: AnswerConfig[];
  fresh: boolean;
  unlisted: boolean;
  scrub: ScrubRule[];
  limits: Limits;
  gate: 'exact' | 'ceiling';
}

const BACKSLASHED_PATH = /^\$\{(?:fixtures?(?:\.abs)?|project|tmp)\}\\/;

/** The last key of `path` is the scenario's id. */
export function resolveScenario(path: KeyPath, written: ScenarioConfig, config: Config): Scenario {
  const { tool, prompt, resource, args } = written;
  const { maxDefinitionTokens, maxDefinitionsTokens, ...sharedLimits } = config.limits;
  return {
    id: String(path.at(-1)),
    path,
    intent: written.intent,
    steps: (written.steps ?? [{ tool, prompt, resource, args, measure: true }]).map(resolveStep),
    expect: written.expect,
    pin: written.pin ?? [],
    fixtures: [...new Set(written.fixture)],
    answers: written.answers ?? [],
    fresh: written.fresh === true || config.server?.fresh === true,
    unlisted: written.unlisted === true,
    scrub: [...config.scrub, ...(written.scrub ?? [])],
    limits: { ...sharedLimits, ...written.limits },
    gate: written.gate ?? 'exact',
  };
}

function resolveStep(written: StepConfig): Step {
  const { tool, prompt, resource, args = {}, ...rest } = written;
  const kind = TARGET_KINDS.find((key) => written[key] !== undefined)!;
  const portable = (text: string) => (BACKSLASHED_PATH.test(text) ? backslashesToSlashes(text) : text);
  return { ...rest, target: { kind, name: written[kind]! }, args: mapStrings(args, portable) };
}

/** The distinct tool names, prompt names or resource URIs that the steps use, depending on `kind`. */
export function namesIn(steps: readonly Step[], kind: Target['kind']): string[] {
  return [...new Set(steps.filter(({ target }) => target.kind === kind).map(({ target }) => target.name))];
}

export function listMeasuredSteps({ steps }: Scenario): Step[] {
  return steps.filter((step) => step.measure);
}

export function listCalledTools(scenario: Scenario): string[] {
  return namesIn(scenario.steps, 'tool');
}

export function listMeasuredTools(scenario: Scenario): string[] {
  return namesIn(listMeasuredSteps(scenario), 'tool');
}
