import type { Project } from '../../config/project.js';
import { type Scenario, toolsOf } from '../../config/scenarios.js';
import type { Advertised } from '../../engine/measure/advertised.js';
import { normalisedListing } from '../../engine/measure/normalised-listing.js';
import { runnerFor, type ScenarioRunner, withRunner } from '../../engine/measure/runner.js';
import { assignScenarios } from '../../engine/measure/variants.js';
import type { Upstream } from '../../engine/upstream/upstream.js';
import { rowIdOf } from '../../model/row.js';
import type { Problem } from '../../report/common.js';
import { idMatcher } from '../../support/id-matcher.js';
import { atPointer } from '../../support/json.js';

/** The result of recording one scenario. For start-up, `scenario` is undefined. */
export interface ScenarioRun {
  scenario: Scenario | undefined;
  /** The tools that caused the scenario to be skipped, because they are not marked read-only. */
  writingTools: string[];
  problems: Problem[];
}

interface ListedRunner {
  runner: ScenarioRunner;
  variant: string | undefined;
  advertised: Advertised;
}

/** Runs start-up and then the scenarios, on the plain server and on each variant. `upstream` keeps the answers. */
export function runScenarios(
  project: Project,
  upstream: Upstream,
  scenarios: readonly Scenario[],
  only: readonly string[],
): Promise<ScenarioRun[]> {
  const { config, context } = project;
  const variants = [...config.variants.keys()];
  // A scenario with tools that may write runs only if `--only` names it. A bare `*` does not count.
  const names = only.filter((glob) => /[^*]/.test(glob));
  const matchesName = names.length > 0 ? idMatcher(names) : () => false;
  const isNamed = ({ id }: Scenario) =>
    [undefined, ...variants].some((variant) => matchesName(rowIdOf(id, variant)));

  return withRunner(project, { upstream }, async (plain) => {
    context.progress.status('Starting the server');
    const servers: ListedRunner[] = [];
    for (const runner of [plain, ...variants.map((variant) => runnerFor(plain.harness, variant))]) {
      servers.push({ runner, variant: runner.variant, advertised: await normalisedListing(runner) });
      await runner.stopServer();
    }
    const startUp = (): ScenarioRun => ({
      scenario: undefined,
      writingTools: [],
      problems: servers.flatMap(({ runner }) => runner.problems),
    });
    if (startUp().problems.length > 0) return [startUp()];

    const assigned = assignScenarios(scenarios, servers, config.variants).map((list) => new Set(list));
    const runs: ScenarioRun[] = [];
    for (const [index, scenario] of scenarios.entries()) {
      context.progress.status(`Recording ${index + 1}/${scenarios.length} ${scenario.id}`);
      const own = servers.filter((_, position) => assigned[position]!.has(scenario));
      const writingTools = isNamed(scenario)
        ? []
        : toolsOf(scenario).filter((tool) => !own.every(({ advertised }) => isReadOnly(tool, advertised)));
      const problems: Problem[] = [];
      if (writingTools.length === 0)
        for (const { runner } of own) problems.push(...(await call(runner, scenario)));
      runs.push({ scenario, writingTools, problems });
    }
    return [startUp(), ...runs];
  });
}

function isReadOnly(name: string, { tools }: Advertised): boolean {
  const tool = tools.find((candidate) => candidate.name === name);
  return atPointer(tool, '/annotations/readOnlyHint') === true;
}

/** Runs a scenario in a new process. A shared process could use a cached answer, which would go unrecorded. */
async function call(runner: ScenarioRunner, scenario: Scenario): Promise<Problem[]> {
  const key = { kind: 'scenario', id: rowIdOf(scenario.id, runner.variant) };
  const result = await runner.call({ ...scenario, fresh: true }, { isCounted: false });
  if (result.completed)
    return (await result.unmet()).map((message) => ({ code: 'expectation', ...key, message }));
  const { completed, others = [], ...first } = result;
  return [first, ...others].map((cause) => ({ ...cause, ...key }));
}
