import { backslashesToSlashes } from '../support/files.js';
import { type KeyPath, mapStrings } from '../support/json.js';
import { suggestion } from '../support/text.js';
import { checkPlaceholders } from './placeholders.js';
import type { Config } from './schema.js';
import type { Expect, Limits, ScenarioConfig, Step } from './sections/scenario.js';
import type { ScrubRule } from './sections/scrub.js';
import { SERVER_PLACEHOLDERS } from './sections/server.js';
import type { InputIssue } from './source.js';

/** A scenario with the config's top-level settings folded in, and always as a list of steps. */
export interface Scenario {
  id: string;
  intent: string | undefined;
  steps: Step[];
  /** These two apply to the last measured step. */
  expect: Expect | undefined;
  pin: string[];
  fixtures: string[];
  fresh: boolean;
  scrub: ScrubRule[];
  limits: Limits;
  gate: 'exact' | 'ceiling';
}

const FIXTURE_PLACEHOLDERS = ['fixture', 'fixture.abs', 'fixture.text'];
const BACKSLASHED_PATH = /^\$\{(?:fixtures?(?:\.abs)?|project|tmp)\}\\/;

export function resolveScenario(id: string, written: ScenarioConfig, config: Config): Scenario {
  const steps = written.steps ?? [{ tool: written.tool!, args: written.args, measure: true }];
  const portable = (text: string) => (BACKSLASHED_PATH.test(text) ? backslashesToSlashes(text) : text);
  return {
    id,
    intent: written.intent,
    steps: steps.map((step) => ({ ...step, args: mapStrings(step.args ?? {}, portable) })),
    expect: written.expect,
    pin: written.pin ?? [],
    fixtures: [...new Set(written.fixture)],
    fresh: written.fresh === true || config.server?.fresh === true,
    scrub: [...config.scrub, ...(written.scrub ?? [])],
    limits: { ...config.limits, ...written.limits },
    gate: written.gate ?? 'exact',
  };
}

export function toolsOf(scenario: Scenario): string[] {
  return [...new Set(scenario.steps.map((step) => step.tool))];
}

export function measuredToolsOf(scenario: Scenario): string[] {
  return [...new Set(scenario.steps.filter((step) => step.measure).map((step) => step.tool))];
}

/** The parts of an `expect` that take placeholders. A regular expression takes none. */
export function expandableOf(expect: Expect | undefined): Expect | undefined {
  return expect && { ...expect, matches: undefined };
}

export function checkScenario(id: string, scenario: ScenarioConfig, config: Config): InputIssue[] {
  const path = ['scenarios', id];
  const hasFixture = Boolean(scenario.fixture?.length);
  const findings = hasFixture
    ? checkCalls(scenario, path, FIXTURE_PLACEHOLDERS)
    : checkCalls(scenario, path, [], { fixture: 'This scenario has no `fixture`.' });
  for (const name of scenario.fixture ?? []) {
    if (config.fixtures.has(name)) continue;
    const message = `there is no fixture "${name}". ${suggestion(name, [...config.fixtures.keys()])}`;
    findings.push({ path: [...path, 'fixture'], message });
  }
  if (scenario.gate === 'ceiling' && typeof scenario.limits?.maxTokens !== 'number') {
    const message = 'a ceiling needs a limit of its own. Add `limits: { maxTokens: N }` to this scenario.';
    findings.push({ path: [...path, 'gate'], message });
  }
  return findings;
}

/** Checks a scenario's calls. `placeholders` are those that its place in the config adds to the server's. */
export function checkCalls(
  scenario: ScenarioConfig,
  path: KeyPath,
  placeholders: readonly string[],
  placeholderHints: Record<string, string> = {},
): InputIssue[] {
  const { tool, args, steps, expect } = scenario;
  if (steps && (tool || args))
    return [{ path, message: 'has `steps`, so move `tool` and `args` into a step.' }];
  if (!steps && !tool) return [{ path, message: 'needs a `tool`, or `steps`.' }];
  if (steps?.every((step) => !step.measure)) {
    return [{ path: [...path, 'steps'], message: 'measures nothing. Remove `measure: false` from a step.' }];
  }

  const known = [...placeholders, ...SERVER_PLACEHOLDERS];
  const hints = { ...placeholderHints, saved: 'No earlier step saves that name.' };
  const findings: InputIssue[] = [];
  const check = (values: object, at: KeyPath) =>
    findings.push(...checkPlaceholders(values, at, known, hints));
  const lastMeasured = steps?.findLastIndex((step) => step.measure);
  if (!steps) check({ args, expect: expandableOf(expect) }, path);
  steps?.forEach((step, index) => {
    const expandable = {
      args: step.args,
      expect: expandableOf(step.expect),
      until: expandableOf(step.until),
    };
    check(expandable, [...path, 'steps', index]);
    if (index === lastMeasured) check({ expect: expandableOf(expect) }, path);
    known.push(...Object.keys(step.save ?? {}).map((name) => `saved.${name}`));
  });
  return findings;
}
