import type { Project } from '../../config/project.js';
import type { Scenario, Step } from '../../config/scenarios.js';
import { idMatcher } from '../../support/id-matcher.js';
import type { Advertised } from './listing.js';

/** A server and what it advertises. `variant` is undefined for the server without a variant. */
export interface ListedServer {
  variant: string | undefined;
  advertised: Pick<Advertised, 'tools' | 'prompts'>;
}

/** For each server, the scenarios that it runs. Every scenario is run by at least one. */
export function assignScenarios(
  scenarios: readonly Scenario[],
  servers: readonly ListedServer[],
  variants: Project['config']['variants'],
): Scenario[][] {
  const choices = servers.map(({ variant, advertised }) => {
    const globs = variant === undefined ? undefined : variants.get(variant)?.scenarios;
    const names = {
      tool: new Set(advertised.tools.map(({ name }) => name)),
      prompt: new Set(advertised.prompts.map(({ name }) => name)),
    };
    const offers = ({ target }: Step) => target.kind === 'resource' || names[target.kind].has(target.name);
    return { variant, offers, isNamed: globs && (globs.length > 0 ? idMatcher(globs) : () => false) };
  });
  const assigned = servers.map((): Scenario[] => []);
  for (const scenario of scenarios) {
    // A server must list all of the scenario's tools. If none does, the first step's tool is enough, since
    // calling it may make the others appear.
    const isOfferedWhole = choices.some(({ offers }) => scenario.steps.every(offers));
    const needed = isOfferedWhole ? scenario.steps : scenario.steps.slice(0, 1);
    const runs = choices.map(({ offers, isNamed }) => isNamed?.(scenario.id) ?? needed.every(offers));
    choices.forEach(({ variant }, index) => {
      const isLeftToServer = scenario.unlisted || !runs.includes(true);
      if (runs[index] || (variant === undefined && isLeftToServer)) assigned[index]!.push(scenario);
    });
  }
  return assigned;
}
