import type { Scenario } from '../../config/scenarios.js';
import type { Warning } from '../../report/common.js';
import { sum } from '../../support/numbers.js';
import { withLf } from '../../support/text.js';
import { type Measurement, type Observation, observeAdvertised, observeScenario } from './measurement.js';
import { ReplyStore } from './reply-store.js';
import type { Advertised, ScenarioRunner } from './runner.js';
import type { Selection } from './selection.js';
import { idleLimitWarnings, ignoredFixtureWarnings, replyWarnings } from './warnings.js';

export interface MeasureOptions {
  recording: boolean;
  /** Whether this very reply will be read again. For other rows, a stored one with the same counts will do. */
  needsReply: (measurement: Measurement) => boolean;
}

/** Turns what a bench observes into the gate's measurements. */
export class Survey {
  readonly store: ReplyStore;
  readonly warnings: Warning[] = [];
  private readonly fullTokens = new Map<string, number | null>();

  constructor(
    readonly bench: ScenarioRunner,
    readonly selection: Selection,
  ) {
    this.store = new ReplyStore(bench.project.folder);
  }

  /** Measures every selected row once, and stores its replies. Scenarios come first, in the config's order. */
  async measure({
    recording,
    needsReply,
  }: MeasureOptions): Promise<{ measurements: Measurement[]; advertised: Advertised }> {
    const { bench, selection } = this;
    bench.project.context.progress.status('Starting the server');
    const [advertised] = await Promise.all([bench.advertised(), this.prepare()]);
    const definitions = await this.observeAdvertised(advertised);
    const keep = ({ measurement, replies }: Observation) => {
      if (measurement.figures && (needsReply(measurement) || !this.store.has(measurement)))
        this.store.save(measurement, replies);
      return measurement;
    };

    const byId = new Map<string, Measurement>();
    for await (const { scenario, outcome, observation } of this.observe(selection.scenarios, 'Measuring')) {
      byId.set(scenario.id, keep(observation));
      if (outcome.completed) this.warnings.push(...replyWarnings(scenario, outcome, { recording }));
    }
    const scenarios = selection.scenarios.map(({ id }) => byId.get(id)!);
    this.warnings.push(...idleLimitWarnings(bench.project, scenarios));
    return { measurements: [...scenarios, ...definitions.map(keep)], advertised };
  }

  async observeAdvertised(advertised: Advertised): Promise<Observation[]> {
    const observations = observeAdvertised(
      advertised,
      this.bench.project.config.scrub,
      await this.bench.counter(),
    );
    return observations.filter(({ measurement }) => this.selection.covers(measurement));
  }

  /** Runs scenarios in the order given, those that share a process first. */
  async *observe(scenarios: readonly Scenario[], activity: string) {
    const { project, fixtures } = this.bench;
    const ordered = [...scenarios.filter(({ fresh }) => !fresh), ...scenarios.filter(({ fresh }) => fresh)];
    for (const [index, scenario] of ordered.entries()) {
      project.context.progress.status(`${activity} ${index + 1}/${ordered.length} ${scenario.id}`);
      const outcome = await this.bench.run(scenario);
      const inputs = {
        fixtureDir: project.config.fixtureDir,
        fixtureHashes: fixtures.hashes,
        full: this.fullOf(scenario),
      };
      yield { scenario, outcome, observation: observeScenario(scenario, outcome, inputs) };
    }
  }

  /** All the work that needs no server, done while it starts. */
  private async prepare(): Promise<void> {
    const count = await this.bench.counter();
    const paths: string[] = [];
    for (const name of new Set(this.selection.scenarios.flatMap((scenario) => scenario.fixtures))) {
      const { files } = await this.bench.fixtures.get(name);
      const counts = files.flatMap(({ text }) => (text === undefined ? [] : count(withLf(text))));
      this.fullTokens.set(name, counts.length > 0 ? sum(counts) : null);
      for (const { path } of files) paths.push(path);
    }
    this.warnings.push(...(await ignoredFixtureWarnings(this.bench.project, paths)));
  }

  private fullOf({ fixtures }: Scenario): number | null {
    const counts = fixtures.flatMap((name) => this.fullTokens.get(name) ?? []);
    return counts.length > 0 ? sum(counts) : null;
  }
}
