import { setImmediate } from 'node:timers/promises';
import type { Scenario } from '../../config/scenarios.js';
import { sum } from '../../support/numbers.js';
import { withLf } from '../../support/text.js';
import type { Harness } from './harness.js';

/** Counts the tokens of each fixture's whole text, once for each fixture. */
export class WholeReads {
  private readonly counts = new Map<string, Promise<number[]>>();

  constructor(private readonly harness: Harness) {}

  /** Builds the fixtures and starts to count them, which needs no server. Returns the paths of their files. */
  async prepare(scenarios: readonly Scenario[]): Promise<string[]> {
    const { fixtures, worker } = this.harness;
    const paths: string[] = [];
    for (const name of new Set(scenarios.flatMap((scenario) => scenario.fixtures))) {
      const { files } = await fixtures.get(name);
      const texts = files.flatMap(({ text }) => (text === undefined ? [] : withLf(text)));
      // Decode the counts as they come, since thousands of encoded results would take much more memory.
      const counts = worker.send('count', texts)();
      // Avoid an unhandled rejection. If counting fails, `hasRoom` throws the same error.
      counts.catch(() => undefined);
      this.counts.set(name, counts);
      for (const { path } of files) paths.push(path);
      await worker.hasRoom();
      // The server's handshake goes on meanwhile, so its messages must get a chance to be read.
      await setImmediate();
    }
    return paths;
  }

  /** The total tokens of a scenario's text fixtures, or null if it has none. */
  async fullOf({ fixtures }: Scenario): Promise<number | null> {
    const counts = (await Promise.all(fixtures.flatMap((name) => this.counts.get(name) ?? []))).flat();
    return counts.length > 0 ? sum(counts) : null;
  }
}
