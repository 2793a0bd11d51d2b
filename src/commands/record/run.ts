import type { Project } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import { measure } from '../../engine/measure/measure.js';
import type { Upstream } from '../../engine/upstream/upstream.js';
import { rowIdOf, rowKeyOf } from '../../model/row.js';
import type { Problem } from '../../report/common.js';
import { idMatcher } from '../../support/id-matcher.js';

/** The result of recording one scenario. For start-up, `scenario` is undefined. */
export interface ScenarioRun {
  scenario: Scenario | undefined;
  /** The tools that caused the scenario to be skipped, because they are not marked read-only. */
  writingTools: string[];
  problems: Problem[];
}

/** Runs start-up and then the scenarios, on the plain server and on each variant. `upstream` keeps the answers. */
export async function runScenarios(
  project: Project,
  upstream: Upstream,
  scenarios: readonly Scenario[],
  only: readonly string[],
): Promise<ScenarioRun[]> {
  const variants = [undefined, ...project.config.variants.keys()];
  const rowIds = ({ id }: Scenario) => variants.map((variant) => rowIdOf(id, variant));
  // A scenario with tools that may write runs only if `--only` names it. A bare `*` does not count.
  const names = only.filter((glob) => /[^*]/.test(glob));
  const named =
    names.length > 0 ? scenarios.filter((scenario) => rowIds(scenario).some(idMatcher(names))) : [];
  const { rows, problems, skipped } = await measure({
    // No figure is kept, so the user's tokenizer need not start.
    project: { ...project, config: { ...project.config, tokenizerCommand: undefined } },
    upstream,
    // A shared process could use a cached answer, which would go unrecorded.
    scenarios: scenarios.map((scenario) => ({ ...scenario, fresh: true })),
    mayWrite: named.map(({ id }) => id),
  });
  const runs = scenarios.map((scenario) => ({
    scenario,
    writingTools: skipped.get(scenario.id) ?? [],
    problems: rowIds(scenario).flatMap((id) => rows.get(rowKeyOf({ kind: 'scenario', id }))?.problems ?? []),
  }));
  const hasStarted = problems.length === 0 || rows.size > 0;
  return [{ scenario: undefined, writingTools: [], problems }, ...(hasStarted ? runs : [])];
}
