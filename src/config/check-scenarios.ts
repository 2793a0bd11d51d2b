import { type Target, TARGET_KINDS } from '../model/definition.js';
import type { KeyPath } from '../support/json.js';
import { suggestion } from '../support/text.js';
import { checkPlaceholders } from './placeholders.js';
import type { Expect, ScenarioConfig } from './sections/scenario.js';
import type { InputIssue } from './source.js';

const FIXTURE_PLACEHOLDERS = ['fixture', 'fixture.abs', 'fixture.text'];

/** Returns `expect` without `matches`, because placeholders are not expanded in regular expressions. */
export function expandableOf(expect: Expect | undefined): Expect | undefined {
  return expect && { ...expect, matches: undefined };
}

export function checkScenario(
  id: string,
  scenario: ScenarioConfig,
  fixtures: ReadonlyMap<string, unknown>,
  placeholders: readonly string[],
): InputIssue[] {
  const path = ['scenarios', id];
  const issues = scenario.fixture?.length
    ? checkCalls(scenario, path, [...FIXTURE_PLACEHOLDERS, ...placeholders])
    : checkCalls(scenario, path, placeholders, { fixture: 'This scenario has no `fixture`.' });
  for (const name of scenario.fixture ?? []) {
    if (fixtures.has(name)) continue;
    const message = `there is no fixture "${name}". ${suggestion(name, [...fixtures.keys()])}`;
    issues.push({ path: [...path, 'fixture'], message });
  }
  if (scenario.gate === 'ceiling' && typeof scenario.limits?.maxTokens !== 'number') {
    const message = 'a ceiling needs a limit of its own. Add `limits: { maxTokens: N }` to this scenario.';
    issues.push({ path: [...path, 'gate'], message });
  }
  return issues;
}

/** Checks a scenario's calls. `placeholders` are the names available before any step has saved a value. */
export function checkCalls(
  scenario: ScenarioConfig,
  path: KeyPath,
  placeholders: readonly string[],
  placeholderHints: Record<string, string> = {},
): InputIssue[] {
  const { args, resource, steps, expect } = scenario;
  if (steps && (args || targetsOf(scenario).length > 0))
    return [
      {
        path,
        message: `has \`steps\`, so move \`${targetsOf(scenario)[0] ?? 'tool'}\` and \`args\` into a step.`,
      },
    ];
  const unclear = steps
    ? steps.flatMap((step, index) => checkTarget(step, [...path, 'steps', index], 'a `tool`'))
    : checkTarget(scenario, path, 'a `tool`, or `steps`');
  if (unclear.length > 0) return unclear;
  if (steps?.every((step) => !step.measure)) {
    return [{ path: [...path, 'steps'], message: 'measures nothing. Remove `measure: false` from a step.' }];
  }

  const known = [...placeholders];
  const hints = { ...placeholderHints, saved: 'No earlier step saves that name.' };
  const issues: InputIssue[] = [];
  const check = (values: object, at: KeyPath) => issues.push(...checkPlaceholders(values, at, known, hints));
  const lastMeasured = steps?.findLastIndex((step) => step.measure);
  if (!steps) check({ args, resource, expect: expandableOf(expect) }, path);
  steps?.forEach((step, index) => {
    const expandable = {
      args: step.args,
      resource: step.resource,
      expect: expandableOf(step.expect),
      until: expandableOf(step.until),
    };
    check(expandable, [...path, 'steps', index]);
    if (index === lastMeasured) check({ expect: expandableOf(expect) }, path);
    known.push(...Object.keys(step.save ?? {}).map((name) => `saved.${name}`));
  });
  return issues;
}

type Call = Pick<ScenarioConfig, Target['kind'] | 'args'>;

function targetsOf(call: Call): Target['kind'][] {
  return TARGET_KINDS.filter((kind) => call[kind] !== undefined);
}

function checkTarget(call: Call, path: KeyPath, usual: string): InputIssue[] {
  const targets = targetsOf(call);
  if (targets.length === 0)
    return [{ path, message: `needs ${usual}. A \`prompt\` or a \`resource\` will do too.` }];
  if (targets.length > 1)
    return [
      { path, message: `has both \`${targets[0]}\` and \`${targets[1]}\`. Give each a step of its own.` },
    ];
  if (call.resource === undefined || !call.args) return [];
  return [
    { path: [...path, 'args'], message: 'a resource takes no arguments. Put the values into its URI.' },
  ];
}
