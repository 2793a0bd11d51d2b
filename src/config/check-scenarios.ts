import { type Target, TARGET_KINDS } from '../model/definition.js';
import type { KeyPath } from '../support/json.js';
import { suggestion } from '../support/text.js';
import { checkPlaceholders } from './placeholders.js';
import type { Config } from './schema.js';
import type { Expect, ScenarioConfig } from './sections/scenario.js';
import type { AddIssue } from './source.js';

const FIXTURE_PLACEHOLDERS = ['fixture', 'fixture.abs', 'fixture.text'];

/** Returns `expect` without `matches`, because placeholders are not expanded in regular expressions. */
export function omitPatterns(expect: Expect | undefined): Expect | undefined {
  return expect && { ...expect, matches: undefined };
}

export function checkScenarios(
  add: AddIssue,
  { scenarios, fixtures }: Config,
  known: readonly string[],
): void {
  for (const [id, scenario] of scenarios) {
    const path = ['scenarios', id];
    if (scenario.fixture?.length) checkCalls(add, scenario, path, [...FIXTURE_PLACEHOLDERS, ...known]);
    else checkCalls(add, scenario, path, known, { fixture: 'This scenario has no `fixture`.' });
    for (const name of scenario.fixture?.filter((name) => !fixtures.has(name)) ?? [])
      add([...path, 'fixture'], `there is no fixture "${name}". ${suggestion(name, [...fixtures.keys()])}`);
    if (scenario.gate === 'ceiling' && typeof scenario.limits?.maxTokens !== 'number') {
      const message = 'a ceiling needs a limit of its own. Add `limits: { maxTokens: N }` to this scenario.';
      add([...path, 'gate'], message);
    }
  }
}

/** Checks a scenario's calls. `placeholders` are the names available before any step has saved a value. */
export function checkCalls(
  add: AddIssue,
  scenario: ScenarioConfig,
  path: KeyPath,
  placeholders: readonly string[],
  placeholderHints: Record<string, string> = {},
): void {
  const { args, resource, steps, expect } = scenario;
  const [target] = listTargets(scenario);
  if (steps && (args || target))
    return add(path, `has \`steps\`, so move \`${target ?? 'tool'}\` and \`args\` into a step.`);
  const unclear = steps
    ? steps.flatMap((step, index) => findUnclearTarget(step, [...path, 'steps', index], 'a `tool`'))
    : findUnclearTarget(scenario, path, 'a `tool`, or `steps`');
  if (unclear.length > 0) return unclear.forEach((issue) => add(...issue));
  if (steps?.every((step) => !step.measure))
    return add([...path, 'steps'], 'measures nothing. Remove `measure: false` from a step.');

  const known = [...placeholders];
  const hints = { ...placeholderHints, saved: 'No earlier step saves that name.' };
  const check = (values: object, at: KeyPath) => checkPlaceholders(add, values, at, known, hints);
  const lastMeasured = steps?.findLastIndex((step) => step.measure);
  if (!steps) check({ args, resource, expect: omitPatterns(expect) }, path);
  steps?.forEach((step, index) => {
    const expectations = { expect: omitPatterns(step.expect), until: omitPatterns(step.until) };
    check({ args: step.args, resource: step.resource, ...expectations }, [...path, 'steps', index]);
    if (index === lastMeasured) check({ expect: omitPatterns(expect) }, path);
    known.push(...Object.keys(step.save ?? {}).map((name) => `saved.${name}`));
  });
}

type Call = Pick<ScenarioConfig, Target['kind'] | 'args'>;

const listTargets = (call: Call) => TARGET_KINDS.filter((kind) => call[kind] !== undefined);

function findUnclearTarget(call: Call, path: KeyPath, usual: string): Parameters<AddIssue>[] {
  const [first, second] = listTargets(call);
  if (!first) return [[path, `needs ${usual}. A \`prompt\` or a \`resource\` will do too.`]];
  if (second) return [[path, `has both \`${first}\` and \`${second}\`. Give each a step of its own.`]];
  if (first !== 'resource' || !call.args) return [];
  return [[[...path, 'args'], 'a resource takes no arguments. Put the values into its URI.']];
}
