import { measuredToolsOf, type Scenario } from '../../config/scenarios.js';
import { rowIdOf } from '../../model/row.js';
import type { Problem } from '../../report/common.js';
import { hashJson } from '../../support/hash.js';
import { byCodeUnit } from '../../support/text.js';
import { hashesOf, type Observation } from './measurement.js';
import type { MeasuredStep, Outcome, StepCount } from './outcome.js';
import type { ScenarioRunner } from './runner.js';

/** Builds a scenario's row. `full` is the token count of the whole text of its fixtures. */
export function scenarioRow(
  runner: ScenarioRunner,
  scenario: Scenario,
  outcome: Outcome,
  full: number | null,
): Observation {
  const { harness, variant } = runner;
  const key = { kind: 'scenario', id: rowIdOf(scenario.id, variant) } as const;
  const { gate, fixtures, intent, limits } = scenario;
  const input = inputHash(scenario, runner);
  const common = {
    ...key,
    variant,
    gate,
    fixtures,
    intent,
    limits,
    full,
    input,
    tools: measuredToolsOf(scenario),
  };
  if (!outcome.completed) {
    const { completed, others = [], ...first } = outcome;
    const nothing = {
      figures: null,
      clients: {},
      steps: [],
      error: false,
      pins: {},
      scrubbed: 0,
      micros: null,
    };
    return {
      measurement: {
        ...common,
        ...nothing,
        digest: '',
        problems: [first, ...others].map((cause) => ({ ...cause, ...key })),
      },
      replies: [],
    };
  }
  const { figures, clients, error, pins, scrubbed, micros } = outcome;
  const replies = outcome.steps.map(({ tool, args, result }) => ({ tool, args, result }));
  const problems = outcome.unmet.map((message): Problem => ({ code: 'expectation', ...key, message }));
  const counted = [JSON.stringify([pins, clients]), ...outcome.steps.map(({ digest }) => digest)];
  const hashes = hashesOf(harness, common, replies, counted);
  const steps = outcome.steps.map(withoutReply);
  return {
    measurement: { ...common, ...hashes, figures, clients, steps, error, pins, scrubbed, micros, problems },
    replies,
  };
}

/**
 * Hashes the calls, with placeholders unexpanded, and the data they read. Do not change this structure:
 * committed baselines hold its hash.
 */
function inputHash(scenario: Scenario, { harness, serverFixtures }: ScenarioRunner): string {
  const { steps, scrub } = scenario;
  const fixtures = [...new Set([...scenario.fixtures, ...serverFixtures])];
  const { fixtureDir } = harness.project.config;
  const sorted = (object: object = {}) => Object.entries(object).sort(([a], [b]) => byCodeUnit(a, b));
  return hashJson({
    calls: steps.map(({ target, args, measure, save, until }) => [
      target.kind === 'tool' ? target.name : target,
      sorted(args),
      measure,
      sorted(save),
      sorted(until),
    ]),
    fixtures: fixtures.map((name) => [`${fixtureDir}/${name}`, harness.fixtures.hashes.get(name)]),
    scrub,
    // These are undefined without an upstream or services. JSON then omits them, so older hashes still match.
    answers: harness.upstream?.hashOf(scenario),
    services: harness.services.hash,
  });
}

function withoutReply(measured: MeasuredStep): StepCount {
  const { step, figures, clients, unscrubbed, removedCharacters, traits } = measured;
  return { step, figures, clients, unscrubbed, removedCharacters, traits };
}
