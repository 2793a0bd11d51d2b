import { type Counting, COUNTING_RULES, type CountingRules } from '../../model/counting.js';
import type { Problem } from '../../report/common.js';
import type { Pending } from '../replies/worker.js';
import { type AdvertisedItem, advertisedRows } from './advertised-rows.js';
import type { Harness } from './harness.js';
import type { Observation } from './measurement.js';
import { type Outcome, outcomeOf } from './outcome.js';
import { runnerFor, type ScenarioRunner } from './runner.js';
import { scenarioRow } from './scenario-row.js';
import { type Batch, batchesOf, runBatches, type ScenarioTask } from './schedule.js';
import { secondListingFor } from './second-listing.js';
import type { Abandoned, Calls } from './steps.js';
import { WholeReads } from './whole-reads.js';

export interface ObserverOptions {
  /** How many server processes may run at once. */
  jobs?: number;
  /** The countings of the baselines to compare with. Every row is also counted by any that is not the run's. */
  alsoCountings?: readonly Counting[];
}

export interface ScenarioObservation extends Observation, ScenarioTask {
  outcome: Outcome;
}

/** The most scenarios that can be waiting for the worker. Their replies are in memory, and can be large. */
const MOST_CALLED_AHEAD = 4;

/** Turns calls into rows. It calls the next scenario while the worker is busy with the earlier ones. */
export class Observer {
  /** The runner of the server without a variant, followed by one runner for each variant. */
  readonly runners: ScenarioRunner[];
  readonly wholeReads: WholeReads;
  private readonly otherCountings: Counting[];

  constructor(
    readonly harness: Harness,
    private readonly options: ObserverOptions = {},
  ) {
    const variants = [undefined, ...harness.project.config.variants.keys()];
    this.runners = variants.map((variant) => runnerFor(harness, variant));
    this.wholeReads = new WholeReads(harness);
    const others = new Set(options.alsoCountings);
    this.otherCountings = [...others].filter((counting) => COUNTING_RULES[counting] !== harness.rules);
  }

  /** Problems of the run as a whole, without duplicates. */
  get problems(): Problem[] {
    const all = this.runners.flatMap(({ problems }) => problems);
    return [...new Map(all.map((problem) => [problem.message, problem])).values()];
  }

  /** Runs the tasks, and passes each counted row to `visit`. `activity` is the label on the progress line. */
  async observeScenarios(
    tasks: readonly ScenarioTask[],
    activity: string,
    visit: (observation: ScenarioObservation) => void | Promise<void>,
  ): Promise<void> {
    const { project, worker } = this.harness;
    const { jobs = 1 } = this.options;
    let started = 0;
    const runBatch = async ({ runner, scenarios }: Batch) => {
      if (jobs === 1) await this.stopServers(runner);
      const called: [ScenarioTask, Calls | Abandoned][] = [];
      // Build rows only between calls, so that this work does not add to a call's measured time.
      const visitOldest = async () => visit(await this.observationOf(...called.shift()!));
      for (const scenario of scenarios) {
        project.context.progress.status(`${activity} ${++started}/${tasks.length} ${scenario.id}`);
        called.push([{ runner, scenario }, await runner.call(scenario)]);
        if (called.length > MOST_CALLED_AHEAD) await visitOldest();
        await worker.hasRoom();
      }
      if (this.runners.length > 1) await runner.stopServer();
      while (called.length > 0) await visitOldest();
    };
    if (jobs > 1 && this.runners.length > 1) await this.stopServers();
    await runBatches(batchesOf(tasks), jobs, runBatch);
  }

  /** Resolves once the server is no longer needed. The worker may still be busy with the rows. */
  async observeAdvertised(
    runner: ScenarioRunner,
    items: readonly AdvertisedItem[],
  ): Promise<Pending<Observation[]>> {
    const second = await secondListingFor(runner, items, this.allRules());
    const pending = this.allRules().map((rules) => advertisedRows(runner, items, second, rules));
    return async () => {
      const byRules = await Promise.all(pending.map((rows) => rows()));
      return items.map((_, index) => this.withRecounts(byRules.map((rows) => rows[index]!)));
    };
  }

  /**
   * Stops every runner's shared process except `spared`'s. Two processes could need the same port or lock.
   */
  async stopServers(spared?: ScenarioRunner): Promise<void> {
    for (const runner of this.runners) if (runner !== spared) await runner.stopServer();
  }

  private async observationOf(task: ScenarioTask, calls: Calls | Abandoned): Promise<ScenarioObservation> {
    const { runner, scenario } = task;
    const [full, ...outcomes] = await Promise.all([
      this.wholeReads.fullOf(scenario),
      ...this.allRules().map((rules) => outcomeOf(scenario, calls, this.harness, rules)),
    ]);
    return {
      ...task,
      ...this.withRecounts(outcomes.map((outcome) => scenarioRow(runner, scenario, outcome, full))),
      outcome: outcomes[0]!,
    };
  }

  private allRules(): CountingRules[] {
    return [this.harness.rules, ...this.otherCountings.map((counting) => COUNTING_RULES[counting])];
  }

  /**
   * Takes one row's observations under each counting, in the order of `allRules`. Returns the first, with the
   * others' measurements in `byCounting`.
   */
  private withRecounts([own, ...others]: Observation[]): Observation {
    if (others.length === 0) return own!;
    const entries = this.otherCountings.map(
      (counting, index) => [counting, others[index]!.measurement] as const,
    );
    return { ...own!, measurement: { ...own!.measurement, byCounting: Object.fromEntries(entries) } };
  }
}
