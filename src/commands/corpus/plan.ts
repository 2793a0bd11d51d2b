import { type Project, requireEnv } from '../../config/project.js';
import { resolveScenario, type Scenario } from '../../config/scenarios.js';
import type { CorpusConfig, CorpusLimits } from '../../config/sections/corpus.js';
import type { Warning } from '../../report/common.js';
import { InputError } from '../../support/errors.js';
import { idMatcher } from '../../support/id-matcher.js';
import { suggestion } from '../../support/text.js';

/**
 * A scenario with its limits. `rounds` is the number of extra model requests that the scenario needs per
 * file. Their cost is subtracted to give the net saving.
 */
export interface CorpusScenario {
  scenario: Scenario;
  rounds: number;
  limits: CorpusLimits;
}

/** The scenarios that this run measures, in the config's order. */
export function planScenarios(
  project: Project,
  corpus: CorpusConfig,
  only: readonly string[] | undefined,
): { planned: CorpusScenario[]; warnings: Warning[] } {
  const all = [...corpus.scenarios].map(([id, { rounds, limits, ...calls }], index): CorpusScenario => {
    // The first scenario inherits all of `corpus.limits`. The others inherit only `maxOverFull`.
    const inherited = index === 0 ? corpus.limits : { maxOverFull: corpus.limits.maxOverFull };
    return {
      scenario: resolveScenario(['corpus', 'scenarios', id], calls, project.config),
      rounds,
      limits: { ...inherited, ...limits },
    };
  });
  const matches = idMatcher(only);
  const planned = all.filter(({ scenario }) => matches(scenario.id));
  if (planned.length === 0) {
    const hint = suggestion(only?.[0] ?? '', [...corpus.scenarios.keys()]);
    throw new InputError(
      `Nothing to measure: --only ${only?.join(', ')} matches no corpus scenario. ${hint}`,
    );
  }
  requireEnv(
    project,
    planned.map(({ scenario: { id } }) => [corpus.scenarios.get(id), ['corpus', 'scenarios', id]]),
  );
  return {
    planned,
    warnings: all.filter((other) => !planned.includes(other)).flatMap(unjudgedLimits),
  };
}

function unjudgedLimits({ scenario, limits }: CorpusScenario): Warning[] {
  const names = Object.entries(limits).flatMap(([name, value]) => (typeof value === 'number' ? name : []));
  const message = `--only left it out, so this run does not judge its ${names.join(', ')}.`;
  return names.length > 0 ? [{ code: 'unjudged-limit', kind: 'scenario', id: scenario.id, message }] : [];
}
