import pLimit from 'p-limit';
import type { Scenario } from '../../config/scenarios.js';
import type { ScenarioRunner } from './runner.js';

export interface ScenarioTask {
  runner: ScenarioRunner;
  scenario: Scenario;
}

/** The scenarios that one server process runs, in order. */
export interface Batch {
  runner: ScenarioRunner;
  scenarios: Scenario[];
}

/** Groups the tasks: first one batch for each server's shared process, then one for each `fresh` scenario. */
export function groupIntoBatches(tasks: readonly ScenarioTask[]): Batch[] {
  const shared = new Map<ScenarioRunner, Batch>();
  const fresh: Batch[] = [];
  for (const { runner, scenario } of tasks) {
    if (scenario.fresh) fresh.push({ runner, scenarios: [scenario] });
    else if (shared.has(runner)) shared.get(runner)!.scenarios.push(scenario);
    else shared.set(runner, { runner, scenarios: [scenario] });
  }
  return [...shared.values(), ...fresh];
}

/** Runs up to `jobs` batches at once. A batch that could interfere with another runs alone. */
export async function runBatches(
  batches: readonly Batch[],
  jobs: number,
  run: (batch: Batch) => Promise<void>,
): Promise<void> {
  const limit = pLimit(jobs);
  const failures: unknown[] = [];
  const started: Promise<unknown>[] = [];
  const runUnlessFailed = async (batch: Batch) => {
    if (failures.length === 0) await run(batch).catch((error: unknown) => failures.push(error));
  };
  // A failure is thrown only once the running batches have ended, so that no process outlives the run.
  const finish = async () => {
    await Promise.all(started.splice(0));
    if (failures.length > 0) throw failures[0];
  };
  for (const [index, batch] of batches.entries()) {
    const previous = batches[index - 1];
    if (jobs === 1 || !previous || !canOverlap(previous, batch)) await finish();
    started.push(limit(runUnlessFailed, batch));
  }
  await finish();
}

/** Fresh and shared batches never overlap, because a `fresh` scenario stops its server's shared process. */
function canOverlap(a: Batch, b: Batch): boolean {
  return a.scenarios[0]!.fresh === b.scenarios[0]!.fresh && sharesNothing(a) && sharesNothing(b);
}

/**
 * Whether a batch uses nothing that server processes share: the fixture folder, the port in `server.url`, or
 * a service.
 */
function sharesNothing({ runner: { project, server }, scenarios }: Batch): boolean {
  const { services, fixtureDir } = project.config;
  if (server.url || services.size > 0 || scenarios.some(({ fixtures }) => fixtures.length > 0)) return false;
  const written = JSON.stringify([server, scenarios.map(({ steps }) => steps)]);
  return !written.includes('${fixtures') && !written.includes(fixtureDir);
}
