import { measuredToolsOf, type Scenario, toolsOf } from '../../config/scenarios.js';
import type { Problem } from '../../report/common.js';
import { suggestion } from '../../support/text.js';
import { problemFor } from './problems.js';

export interface Coverage {
  advertised: readonly string[];
  /** Every scenario of the config, whatever this run measures. */
  scenarios: readonly Scenario[];
  waived: readonly string[];
}

/** Tools that nothing measures, and names that no tool has. */
export function coverageProblems({ advertised, scenarios, waived }: Coverage): Problem[] {
  const known = new Set(advertised);
  const covered = new Set([...scenarios.flatMap(measuredToolsOf), ...waived]);
  const called = new Set(scenarios.flatMap(toolsOf));
  const gone = (tool: string) =>
    `"${tool}", which the server does not advertise. ${suggestion(tool, advertised)}`;

  const uncovered = advertised
    .filter((tool) => !covered.has(tool))
    .map((id) => {
      const cause = called.has(id)
        ? 'only steps with `measure: false` call this tool'
        : 'no scenario measures this tool';
      return problemFor(
        { kind: 'definition', id },
        'uncovered-tool',
        `${cause}. Add one, or list it under \`waive\` with a reason.`,
      );
    });
  const inScenarios = scenarios.flatMap((scenario) =>
    toolsOf(scenario)
      .filter((tool) => !known.has(tool))
      .map((tool) =>
        problemFor({ kind: 'scenario', id: scenario.id }, 'unknown-tool', `it calls ${gone(tool)}`),
      ),
  );
  const inWaivers = waived
    .filter((tool) => !known.has(tool))
    .map((id) => problemFor({ kind: 'definition', id }, 'unknown-tool', `\`waive\` names ${gone(id)}`));
  return [...uncovered, ...inScenarios, ...inWaivers];
}
