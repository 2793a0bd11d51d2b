import { type Project, requireEnv } from '../../config/project.js';
import { resolveScenario, type Scenario } from '../../config/scenarios.js';
import type { CorpusConfig, CorpusLimits } from '../../config/sections/corpus.js';
import type { Warning } from '../../report/common.js';
import { InputError } from '../../support/errors.js';
import { idMatcher } from '../../support/id-matcher.js';
import { suggestion } from '../../support/text.js';

/** One shape of call, with what it is charged and held to. */
export interface Shape {
  scenario: Scenario;
  rounds: number;
  limits: CorpusLimits;
}

/** The scenarios that this run measures, in the config's order. */
export async function planShapes(
  project: Project,
  corpus: CorpusConfig,
  only: readonly string[] | undefined,
): Promise<{ shapes: Shape[]; warnings: Warning[] }> {
  const all = [...corpus.scenarios].map(([id, { rounds, limits, ...calls }], index): Shape => {
    const inherited = index === 0 ? corpus.limits : { maxOverFull: corpus.limits.maxOverFull };
    return {
      scenario: resolveScenario(['corpus', 'scenarios', id], calls, project.config),
      rounds,
      limits: { ...inherited, ...limits },
    };
  });
  const matches = await idMatcher(only);
  const shapes = all.filter(({ scenario }) => matches(scenario.id));
  if (shapes.length === 0) {
    const hint = suggestion(only?.[0] ?? '', [...corpus.scenarios.keys()]);
    throw new InputError(
      `Nothing to measure: --only ${only?.join(', ')} matches no corpus scenario. ${hint}`,
    );
  }
  requireEnv(
    project,
    shapes.map(({ scenario: { id } }) => [corpus.scenarios.get(id), ['corpus', 'scenarios', id]]),
  );
  return { shapes, warnings: all.filter((shape) => !shapes.includes(shape)).flatMap(unjudgedLimits) };
}

function unjudgedLimits({ scenario, limits }: Shape): Warning[] {
  const names = Object.entries(limits).flatMap(([name, value]) => (typeof value === 'number' ? name : []));
  const message = `--only left it out, so this run does not judge its ${names.join(', ')}.`;
  return names.length > 0 ? [{ code: 'unjudged-limit', kind: 'scenario', id: scenario.id, message }] : [];
}
