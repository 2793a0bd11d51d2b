import type { Scenario } from '../../config/scenarios.js';
import { sum } from '../../support/numbers.js';
import { withLf } from '../../support/text.js';
import type { Harness } from './harness.js';

/** Counts what a plain read of each fixture costs, once for each fixture. */
export class WholeReads {
  private readonly counts = new Map<string, Promise<number[]>>();

  constructor(private readonly harness: Harness) {}

  /** Builds the fixtures and starts to count them, which needs no server. Returns the paths of their files. */
  async prepare(scenarios: readonly Scenario[]): Promise<string[]> {
    const { fixtures, counter } = this.harness;
    const paths: string[] = [];
    for (const name of new Set(scenarios.flatMap((scenario) => scenario.fixtures))) {
      const { files } = await fixtures.get(name);
      const counts = Promise.all(
        files.flatMap(({ text }) => (text === undefined ? [] : counter.count(withLf(text)))),
      );
      // The counter keeps a failure, and `hasRoom` throws it.
      counts.catch(() => undefined);
      this.counts.set(name, counts);
      for (const { path } of files) paths.push(path);
      await counter.hasRoom();
    }
    return paths;
  }

  /** Null if the scenario has no text fixture. */
  async fullOf({ fixtures }: Scenario): Promise<number | null> {
    const counts = (await Promise.all(fixtures.flatMap((name) => this.counts.get(name) ?? []))).flat();
    return counts.length > 0 ? sum(counts) : null;
  }
}
